package tetris.fx.draw;

import javafx.scene.text.Font;

/** Cuts a long name short with an ellipsis. Otherwise its label would shrink to fit the box, and become illegible. */
final class Ellipsis {
    /** A text may be this much wider than its box, and shrink. */
    private static final double SQUEEZE = 1.25;

    /** No box shows more characters than this. */
    private static final int MAX_SHOWN = 100;

    private Ellipsis() {}

    static String fit(Theme theme, String text, Font font, Box box) {
        int[] characters = text.codePoints().limit(MAX_SHOWN + 1).toArray();
        if (characters.length <= MAX_SHOWN && theme.width(text, font) <= SQUEEZE * box.width()) {
            return text;
        }
        double whole = theme.width(new String(characters, 0, characters.length), font);
        int kept = (int) (characters.length * Math.min(1, box.width() / whole)) - 1;
        return new String(characters, 0, Math.max(0, kept)).stripTrailing() + "…";
    }
}
