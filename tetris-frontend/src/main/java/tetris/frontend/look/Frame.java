package tetris.frontend.look;

/**
 * The border of the well and of boxed panels.
 *
 * @param corners top left, top right, bottom left, bottom right
 * @param across the character of a top or bottom edge
 * @param down the characters of a side, and so its width
 * @param colour of the border
 * @param style how it is drawn
 * @param peek how many hidden rows show above the well, which then has no lid
 */
public record Frame(String corners, String across, String down, Colour colour, Style style, int peek) {
    /** How a border is drawn. */
    public enum Style {
        THIN,
        THICK,
        DOUBLE,
        /** A band of its colour. */
        SOLID,
        /** Its own characters, even in a window. */
        GLYPH
    }
}
