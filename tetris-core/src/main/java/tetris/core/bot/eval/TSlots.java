package tetris.core.bot.eval;

import tetris.core.bot.Feature;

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

    private final ColumnBoard stack;
    private final long[] columns;
    private final int[] heights;

    private int bestRows;
    private int bestColumn;
    private int bestRow;

    /** Which way the best slot's T points: -1 for left, 1 for right, and 0 for down, in a flat slot. */
    private int bestDirection;

    TSlots(ColumnBoard stack, int[] heights) {
        this.stack = stack;
        this.columns = stack.bits;
        this.heights = heights;
    }

    /** Returns the rows that the best slot would clear, or {@link #NONE}, and fills that slot if it clears enough. */
    int fillBest() {
        bestRows = NONE;
        for (int i = 1; i <= stack.width; i++) {
            // Every slot is under an overhang.
            if (ColumnBoard.holes(columns[i]) != 0) {
                findUnder(i, -1);
                findUnder(i, 1);
            }
        }
        if (bestRows >= MIN_ROWS_TO_FILL) {
            toggle(bestColumn, bestRow, bestDirection);
            stack.remove(stack.fullRows());
        }
        return bestRows;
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
        int shelf = heights[far];
        int ledge = heights[near];
        if (ledge < shelf && cells(roof, shelf - 1, 3) == 0b101) {
            consider(near, shelf, 0);
        } else if (ledge >= Math.max(3, shelf) && cells(roof, ledge - 3, 5) == 0b10000) {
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
        int rows = Long.bitCount(stack.fullRows());
        toggle(column, row, direction);
        if (rows > bestRows) {
            bestRows = rows;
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
