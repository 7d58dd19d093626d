package tetris.core.search;

import tetris.core.rules.Button;
import tetris.core.rules.Rules;

/**
 * How a field is cut into <em>bands</em>: as many whole rows as fit in a {@code long}, lowest row in the lowest bits. A
 * ten-wide field has six rows to a band, and a 64-wide field one.
 */
final class Bands {
    private static final int RECIPROCAL_BITS = 16;

    final int width;
    final int rows;

    private final long firstColumn;
    private final long lastColumn;
    private final long whole;
    private final int rowsReciprocal;
    private final int topRow;
    private final int twoRows;
    private final int fourRows;

    /** Multiplying by this moves a band up a row. A shift could not: Java takes a shift by 64 for a shift by 0. */
    private final long rowFactor;

    // The columns that a shift can end in: none, if the rules lack its button.
    private final long afterRight;
    private final long afterLeft;

    Bands(Rules rules) {
        width = rules.field().width();
        rows = Long.SIZE / width;
        whole = lowBits(rows * width);
        rowFactor = 2L << (width - 1);
        firstColumn = Long.divideUnsigned(whole, lowBits(width));
        lastColumn = firstColumn << (width - 1);
        rowsReciprocal = (1 << RECIPROCAL_BITS) / rows + 1;
        topRow = (rows - 1) * width;
        // A fall that would leave the band becomes a shift by nothing, which changes nothing.
        twoRows = rows > 2 ? 2 * width : 0;
        fourRows = rows > 4 ? 4 * width : 0;
        afterRight = rules.controls().has(Button.RIGHT) ? columns(1, width - 1) : 0;
        afterLeft = rules.controls().has(Button.LEFT) ? columns(0, width - 2) : 0;
    }

    /** Returns, in every row, the columns from one to another that are between the walls. */
    long columns(int first, int last) {
        return (lowBits(Math.min(last + 1, width)) & ~lowBits(first)) * firstColumn;
    }

    /** Returns the band that holds a row. This division by multiplying is exact for as many rows as a field can have. */
    int of(int row) {
        return (row * rowsReciprocal) >>> RECIPROCAL_BITS;
    }

    /** Returns the bits of the given number of rows, from the bottom of a band. */
    long lowRows(int count) {
        return lowBits(Math.min(count, rows) * width);
    }

    /** Returns a band moved up by a row, with a row put under it. */
    long raised(long band, long row) {
        return band * rowFactor | row;
    }

    /** Returns a band moved up by some bits, with the top of the band below moved into it. */
    long advanced(long band, long below, int bits) {
        return (band << bits | below >>> 1 >>> (rows * width - 1 - bits)) & whole;
    }

    /** Adds a row's cells to some bands, which run from the floor up. */
    void addRow(long[] stack, int y, long cells) {
        int band = of(y);
        stack[band] |= cells << ((y - band * rows) * width);
    }

    /** Returns a band moved down by a row. */
    long lowered(long band) {
        return band >>> (width - 1) >>> 1;
    }

    /** Returns where the bottom row of a band falls to in the band below, and stray bits above that. */
    long fallingOut(long band) {
        return band << topRow;
    }

    /** Returns whether a band has a full row: adding 1 to a row carries into its last column only if the rest are set. */
    boolean hasFullRow(long band) {
        return (((band & ~lastColumn) + firstColumn) & band & lastColumn) != 0;
    }

    /** Returns the places that one shift leads to. */
    long beside(long places) {
        return (places << 1 & afterRight) | (places >>> 1 & afterLeft);
    }

    /** Returns the places of a band that one shift or fall leads to, from some in it and in the band above. */
    long slid(long places, long above) {
        return beside(places) | lowered(places) | fallingOut(above);
    }

    /** Returns the places that are a row above one where a shape fits, and stray bits above the band. */
    long falling(long fits, long fitsBelow) {
        return raised(fits, fitsBelow >>> topRow);
    }

    /** Returns all that shifts and falls reach from some places, through open ones, without leaving the band. */
    long flood(long from, long open) {
        long underOverhangs = open & ~(from | lowered(open));
        if (underOverhangs == 0) {
            return open;
        }
        long reached = fallen(from & open, open);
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

    /** A Kogge-Stone fill: falls of one, two and four rows make up any fall of up to seven. */
    long fallen(long from, long open) {
        long openTwo = open & open >>> width;
        long openFour = openTwo & openTwo >>> twoRows;
        long reached = from | (open & from >>> width);
        reached |= openTwo & reached >>> twoRows;
        return reached | (openFour & reached >>> fourRows);
    }

    static long withoutLowestBit(long bits) {
        return bits & (bits - 1);
    }

    /** Returns -1 if any bit is set and otherwise 0, without a branch, which here would often be mispredicted. */
    static long allIfAny(long bits) {
        return (bits | -bits) >> (Long.SIZE - 1);
    }

    private static long lowBits(int count) {
        return count <= 0 ? 0 : count >= Long.SIZE ? -1 : (1L << count) - 1;
    }
}
