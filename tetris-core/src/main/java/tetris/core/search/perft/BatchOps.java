package tetris.core.search.perft;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tetris.core.search.bitboard.BandShift;
import tetris.core.search.bitboard.Bands;

/**
 * A list of bitwise operations, each done to one band of many boards: element i of every array belongs to lane i. A
 * method here appends its operation to the list, and {@link #run} runs them all.
 *
 * <p>The loops are short and have no branches, so that the JIT turns them into vector instructions; merging two can
 * undo that. They are kept in a list so that it compiles each once, and does not spend seconds inlining them into their
 * callers.
 */
final class BatchOps {
    /** Enough to amortise a loop's set-up. With its header, an array of this many fills whole cache lines. */
    static final int LANES = 510;

    private final Bands bands;
    private final List<Runnable> steps = new ArrayList<>();
    private final long[] empty = new long[LANES];

    BatchOps(Bands bands) {
        this.bands = bands;
    }

    void run() {
        for (int i = 0; i < steps.size(); i++) {
            steps.get(i).run();
        }
    }

    /** Returns a band of a bitmap, which is indexed by band and then by lane. Bands outside it are empty. */
    long[] band(long[][] bitmap, int band) {
        return band >= 0 && band < bitmap.length ? bitmap[band] : empty;
    }

    void fill(long[] placements, long bits) {
        steps.add(() -> Arrays.fill(placements, bits));
    }

    void and(long[] placements, long[] mask) {
        steps.add(() -> {
            for (int i = 0; i < LANES; i++) {
                placements[i] &= mask[i];
            }
        });
    }

    void or(long[] placements, long[] more) {
        steps.add(() -> {
            for (int i = 0; i < LANES; i++) {
                placements[i] |= more[i];
            }
        });
    }

    /** Appends {@code kept = placements & ~shift(bitmap)}. */
    void andNotShifted(long[] kept, long[] placements, int band, BandShift shift, long[][] bitmap) {
        long[] low = band(bitmap, band + shift.offset);
        long[] high = band(bitmap, band + shift.offset + 1);
        steps.add(() -> {
            for (int i = 0; i < LANES; i++) {
                kept[i] = placements[i] & ~shift.apply(low[i], high[i]);
            }
        });
    }

    /** Appends {@code placements |= shift(bitmap)}. */
    void orShifted(long[] placements, int band, BandShift shift, long[][] bitmap) {
        long[] low = band(bitmap, band + shift.offset);
        long[] high = band(bitmap, band + shift.offset + 1);
        steps.add(() -> {
            for (int i = 0; i < LANES; i++) {
                placements[i] |= shift.apply(low[i], high[i]);
            }
        });
    }

    /** Adds what falling reaches, from this band or the one above. */
    void fall(long[] reached, long[] above, long[] fits) {
        steps.add(() -> {
            for (int i = 0; i < LANES; i++) {
                reached[i] = bands.fillDown((reached[i] | bands.fallingOut(above[i])) & fits[i], fits[i]);
            }
        });
    }

    /** Adds what one move left, right or down reaches. */
    void step(long[] stepped, long[] reached, long[] above, long[] fits) {
        steps.add(() -> {
            for (int i = 0; i < LANES; i++) {
                stepped[i] = reached[i] | (bands.stepped(reached[i], above[i]) & fits[i]);
            }
        });
    }

    /** Adds the placements that fit to the reached ones, and records any that are new. */
    void gain(long[] reached, long[] placements, long[] fits, long[] gained) {
        steps.add(() -> {
            for (int i = 0; i < LANES; i++) {
                long frontier = placements[i] & fits[i] & ~reached[i];
                gained[i] |= frontier;
                reached[i] |= frontier;
            }
        });
    }

    /** Adds each board's reached resting placements to its count, and records those that are not reached. */
    void count(long[] counts, long[] missed, long[] reached, long[] fits, long[] fitsBelow) {
        long[] resting = new long[LANES];
        steps.add(() -> {
            for (int i = 0; i < LANES; i++) {
                resting[i] = fits[i] & ~bands.canFall(fits[i], fitsBelow[i]);
                missed[i] |= resting[i] & ~reached[i];
            }
        });
        steps.add(() -> {
            for (int i = 0; i < LANES; i++) {
                counts[i] += Long.bitCount(resting[i] & reached[i]);
            }
        });
    }
}
