package tetris.core.search;

import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.rules.Field;

/** A board as the {@linkplain Bands band} that starts at each of its rows, so that one load moves it any way down. */
final class Windows {
    private final Bands bands;
    private final Field field;

    /** The first starts in the floor. */
    private final long[] windows;

    private int height;

    Windows(Bands bands, Field field) {
        this.bands = bands;
        this.field = field;
        windows = new long[field.ceiling() + Shape.MAX_SIZE + 2];
    }

    void load(Board board) {
        Position.check(field, board);
        for (int y = board.height(); y < height; y++) {
            windows[y + 1] = 0;
        }
        height = board.height();
        long window = 0;
        for (int y = height - 1; y >= 0; y--) {
            window = bands.raised(window, board.row(y));
            windows[y + 1] = window;
        }
        windows[0] = bands.raised(window, bands.lowRows(1));
    }

    /** Returns the blocks from a row up, with stray bits above the band. Row -1 is the floor, which is full. */
    long from(int row) {
        return windows[row + 1];
    }
}
