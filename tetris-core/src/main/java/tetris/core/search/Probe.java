package tetris.core.search;

/** A look from one band, tied to the two strips that it sees. */
final class Probe extends Look {
    private final Strip low;
    private final Strip high;

    /** Looks into a layer, (dx, dy) away from the given columns of the band that starts at a row. */
    Probe(Bands bands, Layer into, int row, int dx, int dy, long from) {
        super(bands, dx, dy, from);
        low = into.strip(bands.of(row) + offset);
        high = into.strip(bands.of(row) + offset + 1);
    }

    long fits() {
        return seen(low.fits, high.fits);
    }

    long reached() {
        return seen(low.reached, high.reached);
    }
}
