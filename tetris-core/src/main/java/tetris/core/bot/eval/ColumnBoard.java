package tetris.core.bot.eval;

import java.util.Arrays;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.collect.Bits;

/**
 * A mutable copy of a board, stored by column for evaluation: each column is a {@code long} whose bit y is row y. Of a
 * very tall stack it keeps only the top, and treats the rest as floor.
 *
 * <p>It remembers the board that was loaded, and which columns have changed since. So trying a placement and taking it
 * back costs only the columns of the piece.
 */
public final class ColumnBoard {
    /** Leaves room in a {@code long} for the tallest piece on top of the stack. */
    private static final int MAX_ROWS = Long.SIZE - Shape.MAX_SIZE - 1;

    private static final long WALL = -1L;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    public final int width;

    /** Column x is at index x + 1, between two walls. */
    public final long[] bits;

    /** The board's row that is bit 0. */
    public int floor;

    /** The indexes of the first and the last column that may differ from the loaded board. */
    public int firstChanged;

    public int lastChanged;

    /** The columns of the loaded board. */
    public final long[] loaded;

    /** For each index, the rows that the loaded board fills in every column before it, and in every one after it. */
    private final long[] fullBefore;

    private final long[] fullAfter;

    public ColumnBoard(int width) {
        this.width = width;
        bits = new long[width + 2];
        bits[0] = WALL;
        bits[width + 1] = WALL;
        loaded = bits.clone();
        fullBefore = bits.clone();
        fullAfter = bits.clone();
    }

    public void load(Board board) {
        floor = Math.max(0, board.height() - MAX_ROWS);
        // Most cells of a stack are filled, so it is quicker to visit the empty ones.
        Arrays.fill(bits, 1, width + 1, rowsBelow(board.height() - floor));
        long fullRow = WALL >>> (Long.SIZE - width);
        for (int y = floor; y < board.height(); y++) {
            for (long empty = board.row(y) ^ fullRow; empty != 0; empty = Bits.withoutLowestBit(empty)) {
                bits[1 + Long.numberOfTrailingZeros(empty)] ^= 1L << (y - floor);
            }
        }
        System.arraycopy(bits, 1, loaded, 1, width);
        for (int i = 1; i <= width; i++) {
            fullBefore[i] = fullBefore[i - 1] & bits[i - 1];
            fullAfter[width + 1 - i] = fullAfter[width + 2 - i] & bits[width + 2 - i];
        }
        firstChanged = 1;
        lastChanged = 1;
    }

    /**
     * Goes back to the loaded board and fills a shape's cells, given the board's column and row of its bottom left. It
     * returns a bit for each row that is then full.
     */
    public long place(Shape shape, int left, int bottom) {
        for (int i = firstChanged; i <= lastChanged; i++) {
            bits[i] = loaded[i];
        }
        int raised = Math.min(Math.max(0, bottom - floor), MAX_ROWS);
        int sunk = Math.min(Math.max(0, floor - bottom), Shape.MAX_SIZE);
        firstChanged = left + 1;
        lastChanged = left + shape.width();
        long full = fullBefore[firstChanged] & fullAfter[lastChanged];
        for (int x = 0; x < shape.width(); x++) {
            long column = bits[left + 1 + x] | shape.column(x) >>> sunk << raised;
            bits[left + 1 + x] = column;
            full &= column;
        }
        return full;
    }

    /** Returns a bit for each full row. */
    long fullRows() {
        long full = WALL;
        for (int i = 1; i <= width; i++) {
            full &= bits[i];
        }
        return full;
    }

    /** Clears the rows that have a bit, and lets those above them drop. */
    public void remove(long rows) {
        if (rows == 0) {
            return;
        }
        firstChanged = 1;
        lastChanged = width;
        for (long rest = rows; rest != 0; ) {
            // Neighbouring rows go together. Adding the lowest one's bit carries to the row above them all.
            long lowest = Long.lowestOneBit(rest);
            int count = Long.bitCount(rest & ~(rest + lowest));
            for (int i = 1; i <= width; i++) {
                bits[i] = (bits[i] & (lowest - 1)) | (bits[i] >>> count & -lowest);
            }
            rest = (rest & (rest + lowest)) >>> count;
        }
    }

    /** Returns the height of the highest column. */
    public int top() {
        long any = 0;
        for (int i = 1; i <= width; i++) {
            any |= bits[i];
        }
        return height(any);
    }

    /** Returns whether a column has a hole. Adding 1 carries right through a column that has none. */
    public static boolean hasHoles(long column) {
        return (column & (column + 1)) != 0;
    }

    /** Returns a hash of the cells, mixed into another hash. */
    public long hash(long seed) {
        long hash = mix(seed, floor);
        for (int i = 1; i <= width; i++) {
            hash = mix(hash, bits[i]);
        }
        return hash;
    }

    static long mix(long hash, long more) {
        return Long.rotateLeft(hash * GOLDEN_RATIO, Integer.SIZE) ^ more;
    }

    public static int height(long column) {
        return Long.SIZE - Long.numberOfLeadingZeros(column);
    }

    /** Returns the empty cells that have anything above them. */
    public static long holes(long column) {
        return ~column & rowsBelow(height(column));
    }

    /** Returns the filled cells of a column that lie above the lowest of the given empty cells. */
    static long above(long column, long empty) {
        return column & -Long.lowestOneBit(empty);
    }

    /** Returns how often filled meets empty on the way up a column, from a filled floor. */
    static int transitions(long column) {
        return Long.bitCount(column ^ (column << 1 | 1));
    }

    /** Returns a bit for each row below the given one, which is at most 63. */
    public static long rowsBelow(int row) {
        return (1L << row) - 1;
    }
}
