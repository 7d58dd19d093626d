package tetris.core.search;

/** A look a fixed way off from every place of a band at once. What it sees lies in two neighbouring bands. */
class Look {
    /** How many bands up the lower of the two is. */
    final int offset;

    private final int down;

    /** One less than the shift, which takes two steps because Java takes a shift by 64 for a shift by 0. */
    private final int up;

    /** The places that look; from the others it would look through a wall. */
    private final long columns;

    /** Looks (dx, dy) away from the given columns. */
    Look(Bands bands, int dx, int dy, long from) {
        int bits = dy * bands.width + dx;
        int size = bands.rows * bands.width;
        offset = Math.floorDiv(bits, size);
        down = Math.floorMod(bits, size);
        up = size - 1 - down;
        columns = from & bands.columns(-dx, bands.width - 1 - dx);
    }

    /** Returns the places that see something in the two bands. */
    final long seen(long low, long high) {
        return (low >>> down | high << up << 1) & columns;
    }

    /** Returns where some places look in the lower band, and stray bits above that. */
    final long inLow(long places) {
        return places << down;
    }

    /** Returns where some places look in the higher band. */
    final long inHigh(long places) {
        return places >>> up >>> 1;
    }
}
