package tetris.core.search;

/** Looks a fixed way off from every place of a band at once. Such a shift draws on two neighbouring strips. */
final class Probe {
    private final Strip low;
    private final Strip high;
    private final int down;
    private final int up;

    /** The places that look; from the others it would look through a wall. */
    private final long columns;

    /** Looks into a layer, (dx, dy) away from the given columns of the band that starts at a row. */
    Probe(Bands bands, Layer into, int row, int dx, int dy, long from) {
        int bits = (row + dy) * bands.width + dx;
        int size = bands.rows * bands.width;
        low = into.strip(Math.floorDiv(bits, size));
        high = into.strip(Math.floorDiv(bits, size) + 1);
        down = Math.floorMod(bits, size);
        up = size - 1 - down;
        columns = from & bands.columns(-dx, bands.width - 1 - dx);
    }

    long fits() {
        return joined(low.fits, high.fits);
    }

    long reached() {
        return joined(low.reached, high.reached);
    }

    // Up in two steps, because Java takes a shift by 64 for a shift by 0.
    private long joined(long lowBand, long highBand) {
        return (lowBand >>> down | highBand << up << 1) & columns;
    }
}
