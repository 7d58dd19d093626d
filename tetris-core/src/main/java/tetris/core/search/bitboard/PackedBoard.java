package tetris.core.search.bitboard;

import java.util.Arrays;
import tetris.core.board.Board;

/**
 * A board, packed into one {@linkplain Bands band} starting at each of its rows, so that any vertical offset is a
 * lookup. Rows count down from a <em>top row</em> just above the stack, which keeps the surface in one band whatever
 * its height. Rows under the floor are full.
 */
final class PackedBoard {
    /** The blocks of the band that starts at one row. The high bits are undefined. */
    static final class Window {
        long blocks;
    }

    private final Bands bands;
    private final long fullRow;
    private final Window empty = new Window();

    /** The windows, from the row under the top row down. */
    private final Window[] windows;

    private Board board;
    private int topRow = -1;

    PackedBoard(Bands bands, int ceiling) {
        this.bands = bands;
        fullRow = bands.lowRows(1);
        windows = new Window[ceiling + bands.rows];
        Arrays.setAll(windows, depth -> new Window());
        board = Board.empty(bands.width);
    }

    @SuppressWarnings("ReferenceEquality") // Bots ask about one board for several pieces; equals would cost too much.
    void load(Board next, int nextTopRow) {
        if (next == board && nextTopRow == topRow) {
            return;
        }
        board = next;
        topRow = nextTopRow;
        long blocks = 0;
        for (int depth = 0; depth < nextTopRow; depth++) {
            blocks = bands.raised(blocks, next.row(nextTopRow - 1 - depth));
            windows[depth].blocks = blocks;
        }
        for (int depth = nextTopRow; depth < nextTopRow + bands.rows; depth++) {
            blocks = bands.raised(blocks, fullRow);
            windows[depth].blocks = blocks;
        }
    }

    int topRow() {
        return topRow;
    }

    /** Returns the window that starts at a row, counted from the top row. Rows with blocks are negative. */
    Window at(int row) {
        return row >= 0 || -row > windows.length ? empty : windows[-row - 1];
    }
}
