package tetris.core.bot.eval;

import java.util.Arrays;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.collect.Bits;

/**
 * A mutable copy of a board, stored by column for evaluation: each column is a {@code long} whose bit y is row y. Of a
 * very tall stack it keeps only the top, and treats the rest as floor.
 */
public final class ColumnBoard {
    /** Leaves room in a {@code long} for the tallest piece on top of the stack. */
    private static final int MAX_ROWS = Long.SIZE - Shape.MAX_SIZE - 1;

    private static final long WALL = -1L;

    final int width;

    /** Column x is at index x + 1, between two walls. */
    final long[] bits;

    /** The board's row that is bit 0. */
    public int floor;

    public ColumnBoard(int width) {
        this.width = width;
        bits = new long[width + 2];
        bits[0] = WALL;
        bits[width + 1] = WALL;
    }

    public void load(Board board) {
        floor = Math.max(0, board.height() - MAX_ROWS);
        Arrays.fill(bits, 1, width + 1, 0);
        for (int y = floor; y < board.height(); y++) {
            long row = board.row(y);
            for (int x = 0; x < width; x++) {
                bits[x + 1] |= (row >>> x & 1) << (y - floor);
            }
        }
    }

    public void load(ColumnBoard other) {
        floor = other.floor;
        System.arraycopy(other.bits, 1, bits, 1, width);
    }

    /** Fills a shape's cells, given the board's column and row of its bottom left. */
    public void stamp(Shape shape, int left, int bottom) {
        for (int i = Math.max(0, floor - bottom); i < shape.height() && bottom + i - floor < Long.SIZE - 1; i++) {
            for (long row = shape.row(i); row != 0; row = Bits.withoutLowestBit(row)) {
                bits[left + 1 + Long.numberOfTrailingZeros(row)] |= 1L << (bottom + i - floor);
            }
        }
    }

    /** Returns a bit for each full row. */
    public long fullRows() {
        long full = WALL;
        for (int i = 1; i <= width; i++) {
            full &= bits[i];
        }
        return full;
    }

    /** Clears the rows that have a bit, and lets those above them drop. */
    public void remove(long rows) {
        for (long rest = rows; rest != 0; rest ^= Long.highestOneBit(rest)) {
            long below = Long.highestOneBit(rest) - 1;
            for (int i = 1; i <= width; i++) {
                bits[i] = (bits[i] & below) | (bits[i] >>> 1 & ~below);
            }
        }
    }

    static int height(long column) {
        return Long.SIZE - Long.numberOfLeadingZeros(column);
    }

    /** Returns the empty cells that have anything above them. */
    static long holes(long column) {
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
