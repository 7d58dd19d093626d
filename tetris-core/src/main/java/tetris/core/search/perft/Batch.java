package tetris.core.search.perft;

import java.util.Arrays;
import tetris.core.collect.Bits;
import tetris.core.search.bitboard.Bands;
import tetris.core.search.bitboard.PieceSearch;

/**
 * Counts one piece's resting placements on a stream of boards, hundreds at once. Each board takes a <em>lane</em>,
 * which is an index into the arrays of a {@link BatchPass}. It keeps the lane until a pass has reached all of its
 * resting placements, or nothing new. One pass is enough for most boards.
 */
final class Batch {
    /** How many bands the stacks fill. */
    final int height;

    private final BatchPass pass;

    /** The lanes in use, and then the free ones. */
    private final int[] lanes = new int[BatchOps.LANES];

    private int busy;
    private long total;

    Batch(Bands bands, PieceSearch search, int height) {
        this.height = height;
        pass = new BatchPass(bands, search, height);
        Arrays.setAll(lanes, lane -> lane);
    }

    /** Sets one band of the next board. */
    void put(int band, long blocks) {
        pass.blocks[band][lanes[busy]] = blocks;
    }

    /** Takes the board whose bands have all been {@linkplain #put put}. */
    void add() {
        busy++;
        while (busy == BatchOps.LANES) {
            advance();
        }
    }

    /** Returns the number of placements on all of the boards together. */
    long total() {
        while (busy > 0) {
            advance();
        }
        return total;
    }

    /** Runs a pass, and frees the lanes of the boards that are done. */
    private void advance() {
        pass.run();
        int staying = 0;
        for (int i = 0; i < busy; i++) {
            int lane = lanes[i];
            long stays = Bits.allIfAny(pass.missed[lane]) & Bits.allIfAny(pass.gained[lane]);
            pass.stays[lane] = stays;
            total += pass.counts[lane] & ~stays;
            lanes[i] = lanes[staying];
            lanes[staying] = lane;
            staying += (int) stays & 1;
        }
        busy = staying;
    }
}
