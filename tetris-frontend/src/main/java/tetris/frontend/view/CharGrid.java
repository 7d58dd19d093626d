package tetris.frontend.view;

import java.util.List;
import tetris.frontend.input.Gesture;
import tetris.frontend.look.GridLayout.Area;
import tetris.frontend.look.Ink;

/**
 * A whole screen as coloured characters on black, as a terminal shows it. Columns and rows count from 0 at the top left.
 *
 * @param essential the part that must be seen. A frontend that lacks room even for that draws the scene's view instead
 * @param cells those that are not blank, row by row and from the left
 * @param targets what can be clicked
 * @param showsHints whether to show the scene's hints as well
 */
public record CharGrid(
        int columns, int rows, Area essential, List<Cell> cells, List<Target> targets, boolean showsHints) {
    /** The character that fills its cell. Draw it with no seam between neighbours. */
    public static final int SOLID = '█';

    /**
     * One character.
     *
     * @param character its code point
     */
    public record Cell(int column, int row, int character, Ink ink) {}

    /** An area, and the gesture to send when it is clicked. */
    public record Target(Area area, Gesture gesture) {}

    /** Returns how many columns a character takes: two for Chinese characters and their punctuation, or else one. */
    public static int width(int character) {
        boolean wide = (character >= '、' && character <= '〿')
                || (character >= '！' && character <= '｠')
                || (character > '〿' && Character.isIdeographic(character));
        return wide ? 2 : 1;
    }
}
