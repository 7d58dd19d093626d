package tetris.core.search;

/**
 * The steps of a search, each done to one band of many boards: element i of every array belongs to board i. The loops are
 * short and have no branches, so that the JIT turns them into vector instructions. Merging two can undo that.
 */
final class Lanes {
    /** Enough to hide the start and end of a loop, and few enough to stay in the cache. */
    static final int COUNT = 510;

    private final Bands bands;

    /** Stands for every band outside a map. */
    private final long[] empty = new long[COUNT];

    Lanes(Bands bands) {
        this.bands = bands;
    }

    long[] band(long[][] map, int band) {
        return band >= 0 && band < map.length ? map[band] : empty;
    }

    /** Keeps those of some places that see nothing in a map. */
    void keepUnseeing(long[] kept, long[] places, Look look, long[][] map, int band) {
        long[] low = band(map, band + look.offset);
        long[] high = band(map, band + look.offset + 1);
        for (int i = 0; i < COUNT; i++) {
            kept[i] = places[i] & ~look.seen(low[i], high[i]);
        }
    }

    /** Adds the places that see something in a map. */
    void addSeeing(long[] places, Look look, long[][] map, int band) {
        long[] low = band(map, band + look.offset);
        long[] high = band(map, band + look.offset + 1);
        for (int i = 0; i < COUNT; i++) {
            places[i] |= look.seen(low[i], high[i]);
        }
    }

    /** Adds what a fall, from this band or the one above, and then two shifts reach. */
    void spread(long[] reached, long[] above, long[] fits) {
        for (int i = 0; i < COUNT; i++) {
            reached[i] = bands.fallen((reached[i] | bands.fallingOut(above[i])) & fits[i], fits[i]);
        }
        shift(reached, fits);
        shift(reached, fits);
    }

    private void shift(long[] reached, long[] fits) {
        for (int i = 0; i < COUNT; i++) {
            reached[i] |= (bands.beside(reached[i]) | bands.lowered(reached[i])) & fits[i];
        }
    }

    /** Finds the places that one shift or fall leads to. */
    void slide(long[] slid, long[] reached, long[] above) {
        for (int i = 0; i < COUNT; i++) {
            slid[i] = bands.slid(reached[i], above[i]);
        }
    }

    /** Finds the places that fit and cannot fall. */
    void rest(long[] rests, long[] fits, long[] below) {
        for (int i = 0; i < COUNT; i++) {
            rests[i] = bands.resting(fits[i], below[i]);
        }
    }

    /** Adds those of some places that fit to the reached ones, and notes any that are new. */
    static void gain(long[] reached, long[] places, long[] fits, long[] news) {
        for (int i = 0; i < COUNT; i++) {
            long fresh = places[i] & fits[i] & ~reached[i];
            news[i] |= fresh;
            reached[i] |= fresh;
        }
    }

    static void keep(long[] places, long[] mask) {
        for (int i = 0; i < COUNT; i++) {
            places[i] &= mask[i];
        }
    }

    static void add(long[] places, long[] more) {
        for (int i = 0; i < COUNT; i++) {
            places[i] |= more[i];
        }
    }

    /** Adds to each board's count its resting places that are reached, and notes those that are not. */
    static void count(long[] counts, long[] missed, long[] rests, long[] reached) {
        for (int i = 0; i < COUNT; i++) {
            missed[i] |= rests[i] & ~reached[i];
            counts[i] += Long.bitCount(rests[i] & reached[i]);
        }
    }
}
