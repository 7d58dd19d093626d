package tetris.core.search.bitboard;

import tetris.core.rules.Button;
import tetris.core.rules.Rules;

/**
 * The generator's bit layout, and the operations on it. The field is cut into <em>bands</em> of as many whole rows as
 * fit in a {@code long}: six rows at width 10, and one at width 64. Bit {@code y * width + x} is column x of the band's
 * row y.
 *
 * <pre>
 *          x = 0  1  2  3  4  5  6  7  8  9
 *                                              bits 60 to 63 are unused
 *   row 5     50 51 52 53 54 55 56 57 58 59
 *   row 4     40 41 42 43 44 45 46 47 48 49    one column right is bit + 1
 *   row 3     30 31 32 33 34 35 36 37 38 39    one row down is bit - 10
 *   row 2     20 21 22 23 24 25 26 27 28 29
 *   row 1     10 11 12 13 14 15 16 17 18 19
 *   row 0      0  1  2  3  4  5  6  7  8  9    falls into row 5 of the band below
 * </pre>
 *
 * A bit stands either for a block or for a placement of one shape. A placement's bit is the bottom left corner of the
 * shape's bounding box, so rotations that cover the same cells use the same bit. This T is bit 13:
 *
 * <pre>
 *   row 2      .  .  .  T  T  T  .  .  .  .
 *   row 1      .  .  . (.) T  .  .  .  .  .
 *   row 0      .  .  .  .  .  .  .  .  .  .
 * </pre>
 *
 * One shift of a {@code long} therefore moves all the placements of a band at once. Some methods leave stray values in the
 * unused high bits, which their callers mask off.
 */
public final class Bands {
    private static final int RECIPROCAL_BITS = 16;

    public final int width;
    public final int rows;

    private final long firstColumn;
    private final long lastColumn;
    private final long allRows;
    private final int rowsReciprocal;
    private final int topRowShift;
    private final int twoRows;
    private final int fourRows;

    /** Multiplying by this moves a band up a row. A shift would fail at width 64, since Java treats 64 as 0. */
    private final long rowFactor;

    // The columns that a move right or left can end in. There are none if the rules lack that button.
    private final long afterRight;
    private final long afterLeft;

    Bands(Rules rules) {
        width = rules.field().width();
        rows = Long.SIZE / width;
        allRows = lowBits(rows * width);
        rowFactor = 2L << (width - 1);
        firstColumn = Long.divideUnsigned(allRows, lowBits(width));
        lastColumn = firstColumn << (width - 1);
        rowsReciprocal = (1 << RECIPROCAL_BITS) / rows + 1;
        topRowShift = (rows - 1) * width;
        // Where a band has too few rows for such a fall, a shift by 0 makes that step of fillDown do nothing.
        twoRows = rows > 2 ? 2 * width : 0;
        fourRows = rows > 4 ? 4 * width : 0;
        afterRight = rules.controls().has(Button.RIGHT) ? columns(1, width - 1) : 0;
        afterLeft = rules.controls().has(Button.LEFT) ? columns(0, width - 2) : 0;
    }

    /** Returns a mask of the columns from first to last, in every row, clipped to the field. */
    public long columns(int first, int last) {
        return (lowBits(Math.min(last + 1, width)) & ~lowBits(first)) * firstColumn;
    }

    /** Returns row / rows, by multiplying with the reciprocal. That is exact for as many rows as a field can have. */
    public int of(int row) {
        return (row * rowsReciprocal) >>> RECIPROCAL_BITS;
    }

    /** Returns the bits of the given number of rows, from the bottom of a band. */
    long lowRows(int count) {
        return lowBits(Math.min(count, rows) * width);
    }

    /** Returns a band moved up by a row, with a new bottom row. */
    long raised(long band, long row) {
        return band * rowFactor | row;
    }

    /** Returns a band shifted left by some bits, with the top bits of the band below carried into it. */
    public long shiftedUp(long band, long below, int bits) {
        return (band << bits | below >>> 1 >>> (rows * width - 1 - bits)) & allRows;
    }

    /** Adds a row's cells to an array of bands that runs from the floor up. */
    public void addRow(long[] stack, int y, long cells) {
        int band = of(y);
        stack[band] |= cells << ((y - band * rows) * width);
    }

    /** Returns a band moved down by a row. */
    long lowered(long band) {
        return band >>> (width - 1) >>> 1;
    }

    /** Returns a band's bottom row as the top row of the band below. The high bits are undefined. */
    public long fallingOut(long band) {
        return band << topRowShift;
    }

    /** Returns whether a band has a full row: adding 1 to a row carries into its last column only if the rest are set. */
    public boolean hasFullRow(long band) {
        return (((band & ~lastColumn) + firstColumn) & band & lastColumn) != 0;
    }

    /** Returns the placements that are one move left or right of the given ones. */
    long beside(long placements) {
        return (placements << 1 & afterRight) | (placements >>> 1 & afterLeft);
    }

    /** Returns the placements that are one move left, right or down from those of a band and of the band above it. */
    public long stepped(long placements, long above) {
        return beside(placements) | lowered(placements) | fallingOut(above);
    }

    /** Returns what {@link #stepped} would if the rules had both shift buttons. */
    long neighbours(long placements, long above) {
        return (placements << 1 & ~firstColumn)
                | (placements >>> 1 & ~lastColumn)
                | lowered(placements)
                | fallingOut(above);
    }

    /** Returns the placements that have room to fall a row, given where the shape fits. The high bits are undefined. */
    public long canFall(long fits, long fitsBelow) {
        return raised(fits, fitsBelow >>> topRowShift);
    }

    /** Flood-fills within a band: returns all the open placements that moves left, right and down reach. */
    long flood(long from, long open) {
        long underOverhangs = open & ~(from | lowered(open));
        if (underOverhangs == 0) {
            return open;
        }
        long reached = fillDown(from & open, open);
        reached |= (beside(reached) | lowered(reached)) & open;
        while (true) {
            long more = (beside(reached) | lowered(reached)) & open & ~reached;
            if (more == 0) {
                break;
            }
            reached |= more;
        }
        return reached;
    }

    /**
     * Returns all that falling reaches. It is a Kogge-Stone fill: falls of 1, 2 and 4 rows add up to any of up to 7.
     */
    public long fillDown(long from, long open) {
        long openTwo = open & open >>> width;
        long openFour = openTwo & openTwo >>> twoRows;
        long reached = from | (open & from >>> width);
        reached |= openTwo & reached >>> twoRows;
        return reached | (openFour & reached >>> fourRows);
    }

    private static long lowBits(int count) {
        return count <= 0 ? 0 : count >= Long.SIZE ? -1 : (1L << count) - 1;
    }
}
