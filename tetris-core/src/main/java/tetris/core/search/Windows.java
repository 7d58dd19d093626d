package tetris.core.search;

import java.util.Arrays;
import tetris.core.board.Board;

/**
 * A board as the {@linkplain Bands band} that starts at each of its rows. Rows count from a <em>brim</em>, at or above the
 * top of the stack, so that a stack's surface lies in one band whatever its height. All under the floor are full.
 */
final class Windows {
    /** The blocks from one row up, with stray bits above the band. */
    static final class Window {
        long blocks;
    }

    private final Bands bands;
    private final long fullRow;
    private final Window empty = new Window();

    /** From the row under the brim down. */
    private final Window[] windows;

    private Board board;
    private int brim = -1;

    Windows(Bands bands, int ceiling) {
        this.bands = bands;
        fullRow = bands.lowRows(1);
        windows = new Window[ceiling + bands.rows];
        Arrays.setAll(windows, depth -> new Window());
        board = Board.empty(bands.width);
    }

    @SuppressWarnings("ReferenceEquality") // Bots ask about one board for several pieces; equals would cost too much.
    void load(Board next, int nextBrim) {
        if (next == board && nextBrim == brim) {
            return;
        }
        board = next;
        brim = nextBrim;
        long blocks = 0;
        for (int depth = 0; depth < nextBrim; depth++) {
            blocks = bands.raised(blocks, next.row(nextBrim - 1 - depth));
            windows[depth].blocks = blocks;
        }
        for (int depth = nextBrim; depth < nextBrim + bands.rows; depth++) {
            blocks = bands.raised(blocks, fullRow);
            windows[depth].blocks = blocks;
        }
    }

    int brim() {
        return brim;
    }

    /** Returns the window that starts some rows above the brim, or under it if that is negative. */
    Window at(int row) {
        return row >= 0 || -row > windows.length ? empty : windows[-row - 1];
    }
}
