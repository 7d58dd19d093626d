package tetris.core.bot.eval;

import tetris.core.bot.Feature;
import tetris.core.collect.Bits;

/**
 * Finds T-slots: the gaps in a stack's surface that a T could spin into. They are estimates for evaluation, and the
 * move generator decides whether the spin works when the T comes. Two patterns are recognised, with t for the T:
 *
 * <pre>
 *  flat   . . #     upright   . . #
 *         t t t               . . .
 *         # t #               . # t
 *                               t t
 *                               # t
 * </pre>
 *
 * Each also counts in its mirror image.
 */
final class TSlots {
    static final int NONE = -1;

    /** A slot that clears this many rows is filled, so that the stack is measured as it will be after the spin. */
    static final int MIN_ROWS_TO_FILL = 2;

    /** How many columns from its roof a slot's pattern extends. */
    private static final int REACH = 2;

    private final ColumnBoard stack;
    private final long[] columns;

    /** Of the loaded board, bit x is set if column x has a hole, and if it is the roof of a slot. */
    private long loadedWithHoles;

    private long loadedRoofs;

    private int bestRows;
    private long bestFull;
    private int bestColumn;
    private int bestRow;

    /** Which way the best slot's T points: -1 for left, 1 for right, and 0 for down, in a flat slot. */
    private int bestDirection;

    TSlots(ColumnBoard stack) {
        this.stack = stack;
        this.columns = stack.bits;
    }

    /** Returns the rows that the best slot would clear, or {@link #NONE}. */
    int findBest() {
        bestRows = NONE;
        for (long rest = roofs(); rest != 0; rest = Bits.withoutLowestBit(rest)) {
            int roof = 1 + Long.numberOfTrailingZeros(rest);
            findUnder(roof, -1);
            findUnder(roof, 1);
        }
        return bestRows;
    }

    /** Returns bit x for each column x that could be the roof of a slot. */
    private long roofs() {
        int first = Math.max(1, stack.firstChanged - REACH);
        int last = Math.min(stack.width, stack.lastChanged + REACH);
        long roofs = loadedRoofs;
        for (int i = stack.firstChanged; i <= stack.lastChanged; i++) {
            roofs |= (ColumnBoard.hasHoles(columns[i]) ? 1L : 0L) << (i - 1);
        }
        return roofs | (loadedWithHoles & (-1L << (first - 1)) & (-1L >>> (Long.SIZE - last)));
    }

    /** Notes where the board that the stack has just loaded has slots, since a placement changes few of its columns. */
    void load() {
        loadedWithHoles = 0;
        loadedRoofs = 0;
        for (int i = 1; i <= stack.width; i++) {
            if (ColumnBoard.hasHoles(columns[i])) {
                bestRows = NONE;
                findUnder(i, -1);
                findUnder(i, 1);
                loadedWithHoles |= 1L << (i - 1);
                loadedRoofs |= bestRows == NONE ? 0 : 1L << (i - 1);
            }
        }
    }

    /** Plays the spin into the slot last found, which must clear a row. */
    void fill() {
        toggle(bestColumn, bestRow, bestDirection);
        stack.remove(bestFull);
    }

    /** Returns the feature of the slot last found. */
    Feature feature(int rows) {
        if (rows >= MIN_ROWS_TO_FILL) {
            return rows == MIN_ROWS_TO_FILL ? Feature.SLOT_DOUBLE : Feature.SLOT_TRIPLE;
        }
        return bestDirection != 0 ? Feature.UPRIGHT_SLOT : rows == 0 ? Feature.SLOT : Feature.SLOT_SINGLE;
    }

    /** Tries both kinds of slot with their overhang in one column and their opening to one side of it. */
    private void findUnder(int roof, int side) {
        int near = roof + side;
        int far = near + side;
        if (far < 1 || far > stack.width) {
            return;
        }
        int shelf = ColumnBoard.height(columns[far]);
        int ledge = ColumnBoard.height(columns[near]);
        // The tests of the roof come first because they seldom pass, which the processor can predict.
        if (cells(roof, shelf - 1, 3) == 0b101 && ledge < shelf) {
            consider(near, shelf, 0);
        } else if (cells(roof, ledge - 3, 5) == 0b10000 && ledge >= Math.max(3, shelf)) {
            int row = ledge - 2;
            int corners = Long.bitCount(cells(near, row - 1, 3) & 0b101)
                    + Long.bitCount(cells(roof - side, row - 1, 3) & 0b101);
            if (cells(near, row, 1) == 0 && corners >= 3) {
                consider(roof, row, side);
            }
        }
    }

    private void consider(int column, int row, int direction) {
        toggle(column, row, direction);
        long full = stack.fullRows();
        int rows = Long.bitCount(full);
        toggle(column, row, direction);
        if (rows > bestRows) {
            bestRows = rows;
            bestFull = full;
            bestColumn = column;
            bestRow = row;
            bestDirection = direction;
        }
    }

    /** Adds or removes a T, given its centre cell. */
    private void toggle(int column, int row, int direction) {
        if (direction == 0) {
            columns[column - 1] ^= 1L << row;
            columns[column] ^= 0b11L << (row - 1);
            columns[column + 1] ^= 1L << row;
        } else {
            columns[column] ^= 0b111L << (row - 1);
            columns[column + direction] ^= 1L << row;
        }
    }

    /** Returns some cells of a column as bits, from a row upward. */
    private long cells(int column, int row, int count) {
        return columns[column] >>> row & ColumnBoard.rowsBelow(count);
    }
}
