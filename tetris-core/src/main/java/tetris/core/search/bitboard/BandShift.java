package tetris.core.search.bitboard;

/**
 * Shifts a bitboard by (dx, dy) across two words. The cells at that offset from the placements of one band lie in two
 * neighbouring bands, here called low and high.
 */
public class BandShift {
    /** How many bands above the source band the low one is. */
    public final int offset;

    private final int down;

    /** One less than the shift of the high band. That takes two steps, since Java treats a shift by 64 as 0. */
    private final int up;

    /** The source columns. From any other, the offset would wrap round a wall into another row. */
    private final long columns;

    /** Makes the shift for the offset (dx, dy), from the given columns only. */
    public BandShift(Bands bands, int dx, int dy, long from) {
        int bits = dy * bands.width + dx;
        int size = bands.rows * bands.width;
        offset = Math.floorDiv(bits, size);
        down = Math.floorMod(bits, size);
        up = size - 1 - down;
        columns = from & bands.columns(-dx, bands.width - 1 - dx);
    }

    /** Returns the placements of the source band whose offset bit is set in the low or the high band. */
    public final long apply(long low, long high) {
        return (low >>> down | high << up << 1) & columns;
    }

    /** Moves placements by the offset, and returns those that land in the low band. The high bits are undefined. */
    final long inLow(long placements) {
        return placements << down;
    }

    /** Moves placements by the offset, and returns those that land in the high band. */
    final long inHigh(long placements) {
        return placements >>> up >>> 1;
    }
}
