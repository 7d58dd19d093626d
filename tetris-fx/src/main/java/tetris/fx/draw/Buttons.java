package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.text.Font;
import tetris.frontend.view.Hint;

/** A line of small buttons, each with its key and what that does. A click taps the key. */
record Buttons(Theme theme, DisplayList out) {
    /** Sizes are in the theme's units. */
    private static final double PADDING = 0.3;

    private static final double GAP = 0.2;
    private static final double HEIGHT = 1.04;

    double width(List<Hint> hints) {
        return hints.stream()
                .mapToDouble(hint -> width(hint) + GAP * theme.unit)
                .sum();
    }

    void draw(List<Hint> hints, Box box, HPos side) {
        double unit = theme.unit;
        double spare = box.width() - width(hints) + GAP * unit;
        double across = side == HPos.RIGHT ? spare : side == HPos.CENTER ? spare / 2 : 0;
        for (Hint hint : hints) {
            Box slot = box.column(across, width(hint));
            Box button = slot.centred(slot.width(), HEIGHT * unit);
            Box words = button.inset(PADDING * unit, 0);
            out.fill(button, Theme.BUTTON, theme.radius(0.25 * unit));
            out.text(hint.label(), words, HPos.LEFT, font(), theme.accent);
            out.text(hint.action(), words, HPos.RIGHT, font(), Theme.TEXT);
            out.target(slot, hint.click());
            across += slot.width() + GAP * unit;
        }
    }

    private double width(Hint hint) {
        return theme.width(hint.label(), font()) + theme.width(hint.action(), font()) + 3 * PADDING * theme.unit;
    }

    private Font font() {
        return theme.font(0.56 * theme.unit);
    }
}
