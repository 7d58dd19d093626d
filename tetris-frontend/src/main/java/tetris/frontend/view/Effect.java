package tetris.frontend.view;

import java.util.List;
import tetris.core.board.Cell;
import tetris.frontend.look.Colour;

/**
 * A brief flourish over the field. It never hides the piece in play.
 *
 * @param progress from 0 as it starts to 1 as it ends
 * @param cells those that it touches; none if it touches the whole well
 */
public record Effect(Kind kind, double progress, List<Cell> cells, Colour colour) {
    public enum Kind {
        /** The cells of the rows that clear. */
        CLEAR,
        /** The cells that a hard drop fell through. */
        TRAIL,
        /** The cells of a piece that locked. */
        LOCK,
        /** The cells of a piece that was spun into place. */
        SPIN,
        LEVEL_UP,
        LOST,
        WON
    }
}
