package tetris.fx.draw;

import javafx.geometry.HPos;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Ink;
import tetris.frontend.view.CharGrid;

/**
 * Paints one character cell as a terminal would. Blocks and box lines are drawn as rectangles, since a font's own do
 * not meet those of the next cell.
 *
 * @param width of a cell, in pixels
 */
record CharFace(Theme theme, int width, int height) {
    private static final Color PLAIN_TEXT = Color.web("#c8c8c8");

    /** How wide a monospaced character is, as a share of its font's size. */
    private static final double ADVANCE = 0.6;

    /** Below this font size, thicker strokes would run together. */
    private static final int MIN_OVERSTRIKE_SIZE = 16;

    /** Each has a line across, a line down, and then the corners: top left, top right, bottom left, bottom right. */
    private static final String SINGLE_LINES = "─│┌┐└┘";

    private static final String DOUBLE_LINES = "═║╔╗╚╝";

    Image paint(int character, Ink ink) {
        int span = width * CharGrid.width(character);
        Image square =
                Blocks.paint(Math.max(span, height), out -> draw(out, character, ink, new Box(0, 0, span, height)));
        return new WritableImage(square.getPixelReader(), span, height);
    }

    private void draw(DisplayList out, int character, Ink ink, Box cell) {
        Color foreground = colour(ink.foreground(), PLAIN_TEXT);
        Color background = colour(ink.background(), Color.BLACK);
        boolean inverse = ink.weight() == Ink.Weight.INVERSE;
        Color pen = inverse ? background : foreground;
        out.fill(cell, inverse ? foreground : background);
        if (character == CharGrid.SOLID) {
            out.fill(cell, pen);
        } else if (SINGLE_LINES.indexOf(character) >= 0) {
            line(out, SINGLE_LINES.indexOf(character), 0, pen);
        } else if (DOUBLE_LINES.indexOf(character) >= 0) {
            int apart = Math.max(thickness(), width / 4);
            line(out, DOUBLE_LINES.indexOf(character), apart, pen);
            line(out, DOUBLE_LINES.indexOf(character), -apart, pen);
        } else if (character == '□') {
            out.outline(cell.centred(width, width), pen, 0, thickness());
        } else {
            letter(out, character, ink.weight() == Ink.Weight.BOLD, cell, pen);
        }
    }

    private void letter(DisplayList out, int character, boolean bold, Box cell, Color colour) {
        double size = Math.floor(width / ADVANCE);
        Font font = bold ? theme.bold(size) : theme.font(size);
        String text = Character.toString(character);
        out.text(text, cell, HPos.CENTER, font, colour);
        if (bold && CharGrid.width(character) == 2 && size >= MIN_OVERSTRIKE_SIZE) {
            // The font that stands in for Chinese has no bold, so the character is drawn again a pixel to the right.
            out.text(text, cell.column(1, cell.width()), HPos.CENTER, font, colour);
        }
    }

    /** Draws the shape that has an index in {@link #SINGLE_LINES}, some pixels in from the middle of the cell. */
    private void line(DisplayList out, int shape, int inward, Color colour) {
        boolean opensRight = shape % 2 == 0;
        boolean opensDown = shape < 4;
        int x = (width - thickness()) / 2 + (opensRight ? inward : -inward);
        int y = (height - thickness()) / 2 + (opensDown ? inward : -inward);
        Box across = new Box(0, y, width, thickness());
        Box down = new Box(x, 0, thickness(), height);
        if (shape < 2) {
            out.fill(shape == 0 ? across : down, colour);
        } else {
            out.fill(opensRight ? across.lastColumn(width - x) : across.column(0, x + thickness()), colour);
            out.fill(opensDown ? down.below(y) : down.row(0, y + thickness()), colour);
        }
    }

    private int thickness() {
        return Math.max(1, width / 8);
    }

    private static Color colour(Colour colour, Color ifPlain) {
        return colour.equals(Colour.PLAIN) ? ifPlain : Theme.colour(colour);
    }
}
