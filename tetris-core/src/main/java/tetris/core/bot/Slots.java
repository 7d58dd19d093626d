package tetris.core.bot;

/**
 * Finds the places on a stack's surface that a T could spin into. They are guesses for judging a stack: whether the
 * spin works is for the move generator to say when the T comes.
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
final class Slots {
    static final int NONE = -1;

    /** A slot that clears this many rows is as good as played. */
    static final int WORTH_TAKING = 2;

    private final Columns stack;
    private final long[] columns;
    private final int[] heights;

    private int bestRows;
    private int bestIndex;
    private int bestRow;

    /** Which way the best slot's T points if it is upright; 0 if it is flat. */
    private int bestPoint;

    Slots(Columns stack, int[] heights) {
        this.stack = stack;
        this.columns = stack.bits;
        this.heights = heights;
    }

    /** Returns the rows that the best slot would clear, or {@link #NONE}. One that is worth taking is played. */
    int fillBest() {
        bestRows = NONE;
        for (int i = 1; i <= stack.width; i++) {
            // Every slot is under an overhang.
            if (Columns.holes(columns[i]) != 0) {
                lookUnder(i, -1);
                lookUnder(i, 1);
            }
        }
        if (bestRows >= WORTH_TAKING) {
            toggle(bestIndex, bestRow, bestPoint);
            stack.remove(stack.fullRows());
        }
        return bestRows;
    }

    /** Returns the feature of the slot last found. */
    Feature kind(int rows) {
        if (rows >= WORTH_TAKING) {
            return rows == WORTH_TAKING ? Feature.SLOT_DOUBLE : Feature.SLOT_TRIPLE;
        }
        return bestPoint != 0 ? Feature.TWIST : rows == 0 ? Feature.SLOT : Feature.SLOT_SINGLE;
    }

    /** Tries both kinds of slot with their overhang in one column and their opening to one side of it. */
    private void lookUnder(int roof, int side) {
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

    private void consider(int index, int row, int point) {
        toggle(index, row, point);
        int rows = Long.bitCount(stack.fullRows());
        toggle(index, row, point);
        if (rows > bestRows) {
            bestRows = rows;
            bestIndex = index;
            bestRow = row;
            bestPoint = point;
        }
    }

    /** Puts a T in, or takes it out again, by its middle cell. */
    private void toggle(int index, int row, int point) {
        if (point == 0) {
            columns[index - 1] ^= 1L << row;
            columns[index] ^= 0b11L << (row - 1);
            columns[index + 1] ^= 1L << row;
        } else {
            columns[index] ^= 0b111L << (row - 1);
            columns[index + point] ^= 1L << row;
        }
    }

    /** Returns some cells of a column as bits, from a row upward. */
    private long cells(int index, int row, int count) {
        return columns[index] >>> row & Columns.rowsBelow(count);
    }
}
