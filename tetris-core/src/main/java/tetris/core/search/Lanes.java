package tetris.core.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A list of steps, each done to one band of many boards: element i of every array belongs to board i. A method here adds
 * its step to the list, and {@link #run} takes them all.
 *
 * <p>The loops are short and have no branches, so that the JIT turns them into vector instructions; merging two can undo
 * that. They are kept in a list so that it compiles each once, and does not spend seconds copying them into their callers.
 */
final class Lanes {
    /** Enough to hide the start and end of a loop. With its header, an array of this many fills whole cache lines. */
    static final int COUNT = 510;

    private final Bands bands;
    private final List<Runnable> steps = new ArrayList<>();
    private final long[] empty = new long[COUNT];

    Lanes(Bands bands) {
        this.bands = bands;
    }

    void run() {
        for (int i = 0; i < steps.size(); i++) {
            steps.get(i).run();
        }
    }

    /** Returns a band of a map, which is an array by band and then by lane. All outside it is empty. */
    long[] band(long[][] map, int band) {
        return band >= 0 && band < map.length ? map[band] : empty;
    }

    void fill(long[] places, long bits) {
        steps.add(() -> Arrays.fill(places, bits));
    }

    void keep(long[] places, long[] mask) {
        steps.add(() -> {
            for (int i = 0; i < COUNT; i++) {
                places[i] &= mask[i];
            }
        });
    }

    void add(long[] places, long[] more) {
        steps.add(() -> {
            for (int i = 0; i < COUNT; i++) {
                places[i] |= more[i];
            }
        });
    }

    /** Finds those of some places in a band that see nothing in a map. */
    void keepUnseeing(long[] kept, long[] places, int band, Look look, long[][] map) {
        long[] low = band(map, band + look.offset);
        long[] high = band(map, band + look.offset + 1);
        steps.add(() -> {
            for (int i = 0; i < COUNT; i++) {
                kept[i] = places[i] & ~look.seen(low[i], high[i]);
            }
        });
    }

    /** Adds the places in a band that see something in a map. */
    void addSeeing(long[] places, int band, Look look, long[][] map) {
        long[] low = band(map, band + look.offset);
        long[] high = band(map, band + look.offset + 1);
        steps.add(() -> {
            for (int i = 0; i < COUNT; i++) {
                places[i] |= look.seen(low[i], high[i]);
            }
        });
    }

    /** Adds what falling reaches, from this band or the one above. */
    void fall(long[] reached, long[] above, long[] fits) {
        steps.add(() -> {
            for (int i = 0; i < COUNT; i++) {
                reached[i] = bands.fallen((reached[i] | bands.fallingOut(above[i])) & fits[i], fits[i]);
            }
        });
    }

    /** Adds what one shift, or a fall of one row, reaches. */
    void slide(long[] slid, long[] reached, long[] above, long[] fits) {
        steps.add(() -> {
            for (int i = 0; i < COUNT; i++) {
                slid[i] = reached[i] | (bands.slid(reached[i], above[i]) & fits[i]);
            }
        });
    }

    /** Adds those of some places that fit to the reached ones, and notes any that are new. */
    void gain(long[] reached, long[] places, long[] fits, long[] news) {
        steps.add(() -> {
            for (int i = 0; i < COUNT; i++) {
                long fresh = places[i] & fits[i] & ~reached[i];
                news[i] |= fresh;
                reached[i] |= fresh;
            }
        });
    }

    /** Adds to each board's count its resting places that are reached, and notes those that are not. */
    void count(long[] counts, long[] missed, long[] reached, long[] fits, long[] fitsBelow) {
        long[] rests = new long[COUNT];
        steps.add(() -> {
            for (int i = 0; i < COUNT; i++) {
                rests[i] = fits[i] & ~bands.falling(fits[i], fitsBelow[i]);
                missed[i] |= rests[i] & ~reached[i];
            }
        });
        steps.add(() -> {
            for (int i = 0; i < COUNT; i++) {
                counts[i] += Long.bitCount(rests[i] & reached[i]);
            }
        });
    }
}
