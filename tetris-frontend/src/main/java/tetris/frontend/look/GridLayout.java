package tetris.frontend.look;

import java.util.List;
import java.util.Optional;

/**
 * Where a look places things on one of its screens, in character cells from 0 at the top left.
 *
 * @param essential the part that a terminal must have room for
 * @param field where the playfield is
 * @param next where the next piece is
 * @param notes the area for text that varies, such as a sprint's time or the text of a page
 * @param notesInk the colour of those lines
 * @param texts frames, art and labels, in drawing order
 * @param choices the labels of a menu's rows, in the menu's order
 */
public record GridLayout(
        int columns,
        int rows,
        Area essential,
        Optional<Area> field,
        Optional<Area> next,
        Optional<Area> notes,
        Ink notesInk,
        List<Text> texts,
        List<Text> choices) {
    /** The screens that a look can lay out. */
    public enum Kind {
        /** The numbered menu before a game. */
        TITLE,
        /** The pages that the title leads to. */
        PAGE,
        PLAY,
        /** What is drawn over {@link #PLAY} once the game has ended. */
        OVER,
        /** A numbered menu that takes the place of {@link #PLAY} once the game has ended. */
        END
    }

    /** A rectangle of character cells. */
    public record Area(int column, int row, int columns, int rows) {}

    /**
     * One line of characters.
     *
     * @param template in which <code>{key}</code> stands for a translated text, and <code>{key value}</code> for one
     *     with a value filled in
     */
    public record Text(int column, int row, Ink ink, String template) {}
}
