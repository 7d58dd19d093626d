package tetris.frontend.view;

import java.util.List;
import tetris.core.board.Cell;
import tetris.frontend.look.Colour;

/**
 * An animation on a well, such as a line clear. Draw it behind every tile, and so that no empty cell looks filled: the
 * stack may have moved since it began. Only {@link Kind#CLEAR} may fill its cells. Ignore kinds that you do not know.
 *
 * @param progress from 0 as it starts to 1 as it ends
 * @param cells those that it starts from; none if it touches the whole well
 * @param size the combo's length for {@link Kind#COMBO}, and otherwise the rows that cleared, if any did
 * @param label a few words to show with it, or empty
 */
public record Effect(Kind kind, double progress, List<Cell> cells, Colour colour, int size, String label) {
    public enum Kind {
        /** The cells of the rows that clear. It lasts only while a clear delay keeps the rows above from falling. */
        CLEAR,
        /** The cells that a hard drop fell through. */
        TRAIL,
        /** The cells of a piece that locked. It ends as soon as the stack changes. */
        LOCK,
        /** The cells of a piece that was spun into place. */
        SPIN,
        LEVEL_UP,
        LOST,
        WON,
        /** Any clear. Its cells are the first of each row that cleared, from the bottom. */
        SPARKS,
        /** A clear of four rows or more, with cells as for {@link #SPARKS}. */
        TETRIS,
        /** A clear with a spin. Its cells are where the piece locked. */
        SPIN_CLEAR,
        /** The third or a later clear in a row. */
        COMBO,
        PERFECT_CLEAR,
        /** The stack is near the top. Its progress is its strength, which stays at 1 while the danger lasts. */
        DANGER;

        /** Returns whether it lights the whole well. At most three such flashes start in a second. */
        public boolean isFlash() {
            return this == TETRIS || this == SPIN_CLEAR || this == PERFECT_CLEAR || this == LEVEL_UP;
        }
    }

    /** Returns the rows of its cells, each once. */
    public List<Integer> rows() {
        return cells.stream().map(Cell::y).distinct().toList();
    }
}
