package tetris.core.solver.pack;

import java.util.ArrayList;
import java.util.List;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.collect.Bits;

/**
 * The rows to clear as the bits of a {@code long}, column by column. With a height of 4:
 *
 * <pre>
 *   3  7 11 15 19 23 27 31 35 39
 *   2  6 10 14 18 22 26 30 34 38
 *   1  5  9 13 17 21 25 29 33 37
 *   0  4  8 12 16 20 24 28 32 36
 * </pre>
 *
 * <p>So the lowest set bit is the lowest cell of the leftmost column, and a shift left by one moves cells up a row. A
 * full row stays where it is, which lets a cell keep its bit for the whole search.
 */
final class Grid {
    final int width;
    final int height;
    final long all;

    /** The cells of each row. */
    private final long[] rows;

    private final long evenColumns;

    Grid(int width, int height) {
        this.width = width;
        this.height = height;
        all = -1L >>> (Long.SIZE - width * height);
        rows = new long[height];
        long even = 0;
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) {
                rows[y] |= cell(x, y);
                even |= x % 2 == 0 ? cell(x, y) : 0;
            }
        }
        evenColumns = even;
    }

    long cell(int x, int y) {
        return 1L << (x * height + y);
    }

    long row(int y) {
        return rows[y];
    }

    int inEvenColumns(long cells) {
        return Long.bitCount(cells & evenColumns);
    }

    long blocksOf(Board board) {
        long blocks = 0;
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) {
                blocks |= board.isBlocked(x, y) ? cell(x, y) : 0;
            }
        }
        return blocks;
    }

    /** Returns the cells of the full rows. */
    long fullRows(long filled) {
        long full = 0;
        for (long row : rows) {
            full |= (row & ~filled) == 0 ? row : 0;
        }
        return full;
    }

    /** Returns the cells that have a block or the floor under them, once the full rows have cleared. */
    long supported(long filled) {
        long supported = rows[0];
        for (int y = 0; y < height - 1; y++) {
            // A full row is not there, so it passes on the support that it has.
            long supporting = (rows[y] & ~filled) == 0 ? supported : filled;
            supported |= (supporting & rows[y]) << 1;
        }
        return supported;
    }

    /** Returns the board as the game has it, with the full rows cleared. */
    Board cleared(long filled) {
        long[] boardRows = new long[height];
        int next = 0;
        for (int y = 0; y < height; y++) {
            if ((rows[y] & ~filled) != 0) {
                for (int x = 0; x < width; x++) {
                    boardRows[next] |= (filled >>> (x * height + y) & 1) << x;
                }
                next++;
            }
        }
        return Board.ofRows(width, boardRows);
    }

    /** Returns where a row is once the full rows have cleared. */
    int rowAfterClearing(int y, long filled) {
        long firstColumnUnder = cell(0, y) - 1;
        return y - Long.bitCount(fullRows(filled) & firstColumnUnder);
    }

    List<Cell> cells(long bits) {
        List<Cell> cells = new ArrayList<>();
        for (long rest = bits; rest != 0; rest = Bits.withoutLowestBit(rest)) {
            int bit = Long.numberOfTrailingZeros(rest);
            cells.add(new Cell(bit / height, bit % height));
        }
        return cells;
    }
}
