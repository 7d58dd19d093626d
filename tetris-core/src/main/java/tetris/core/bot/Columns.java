package tetris.core.bot;

import java.util.Arrays;
import tetris.core.board.Board;
import tetris.core.board.Shape;

/**
 * A scratch copy of a board, turned on its side for measuring: each column is a {@code long} whose bit y is row y. Of a
 * very tall stack it keeps only the top, and takes the rest for floor.
 */
final class Columns {
    /** Leaves a word room for the tallest piece on top. */
    private static final int MOST_ROWS = Long.SIZE - Shape.MAX_SIZE - 1;

    private static final long WALL = -1L;

    final int width;

    /** Column x is at index x + 1, between two walls. */
    final long[] bits;

    /** The board's row that is bit 0. */
    int floor;

    Columns(int width) {
        this.width = width;
        bits = new long[width + 2];
        bits[0] = WALL;
        bits[width + 1] = WALL;
    }

    void load(Board board) {
        floor = Math.max(0, board.height() - MOST_ROWS);
        Arrays.fill(bits, 1, width + 1, 0);
        for (int y = floor; y < board.height(); y++) {
            long row = board.row(y);
            for (int x = 0; x < width; x++) {
                bits[x + 1] |= (row >>> x & 1) << (y - floor);
            }
        }
    }

    void load(Columns other) {
        floor = other.floor;
        System.arraycopy(other.bits, 1, bits, 1, width);
    }

    /** Fills a shape's cells, given the board's column and row of its bottom left. */
    void stamp(Shape shape, int left, int bottom) {
        for (int i = Math.max(0, floor - bottom); i < shape.height() && bottom + i - floor < Long.SIZE - 1; i++) {
            for (long row = shape.row(i); row != 0; row = withoutLowest(row)) {
                bits[left + 1 + Long.numberOfTrailingZeros(row)] |= 1L << (bottom + i - floor);
            }
        }
    }

    /** Returns a bit for each full row. */
    long fullRows() {
        long full = WALL;
        for (int i = 1; i <= width; i++) {
            full &= bits[i];
        }
        return full;
    }

    /** Takes out the rows that have a bit, and lets those above them drop. */
    void remove(long rows) {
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

    /** Returns the filled cells that lie above the lowest of some empty ones. */
    static long above(long column, long empty) {
        return column & -Long.lowestOneBit(empty);
    }

    /** Returns how often filled meets empty on the way up a column, from a filled floor. */
    static int transitions(long column) {
        return Long.bitCount(column ^ (column << 1 | 1));
    }

    /** Returns a bit for each row below the given one, which is at most 63. */
    static long rowsBelow(int row) {
        return (1L << row) - 1;
    }

    static long withoutLowest(long bits) {
        return bits & (bits - 1);
    }
}
