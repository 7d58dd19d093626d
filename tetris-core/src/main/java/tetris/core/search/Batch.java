package tetris.core.search;

import java.util.Arrays;

/**
 * Counts one piece's resting places on a stream of boards, hundreds at once. Each board takes a lane until a {@link Round}
 * has reached all of its resting places, or nothing new. For most boards that is the first.
 */
final class Batch {
    /** How many bands the stacks fill. */
    final int height;

    private final Round round;

    /** The lanes in use, and then the free ones. */
    private final int[] lanes = new int[Lanes.COUNT];

    private int busy;
    private long total;

    Batch(Bands bands, Reach reach, int height) {
        this.height = height;
        round = new Round(bands, reach, height);
        Arrays.setAll(lanes, lane -> lane);
    }

    /** Sets one band of the next board. */
    void put(int band, long blocks) {
        round.blocks[band][lanes[busy]] = blocks;
    }

    /** Takes the board whose bands have all been {@linkplain #put put}. */
    void add() {
        busy++;
        while (busy == Lanes.COUNT) {
            advance();
        }
    }

    /** Returns the number of places on all of the boards together. */
    long total() {
        while (busy > 0) {
            advance();
        }
        return total;
    }

    /** Runs a round, and frees the lanes of the boards that are done. */
    private void advance() {
        round.run();
        int staying = 0;
        for (int i = 0; i < busy; i++) {
            int lane = lanes[i];
            long stays = Bands.allIfAny(round.missed[lane]) & Bands.allIfAny(round.news[lane]);
            round.stays[lane] = stays;
            total += round.counts[lane] & ~stays;
            lanes[i] = lanes[staying];
            lanes[staying] = lane;
            staying += (int) stays & 1;
        }
        busy = staying;
    }
}
