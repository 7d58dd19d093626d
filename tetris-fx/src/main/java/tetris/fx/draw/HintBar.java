package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.text.Font;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.view.Hint;

/** The keys that act on a screen, along the bottom of the window. Each can be clicked. */
record HintBar(Theme theme, DisplayList out) {
    /** Sizes are in ems: multiples of the font size. */
    private static final double GAP = 1.3;

    private static final double KEY_GAP = 0.3;
    private static final double KEY_HEIGHT = 1.6;

    /** The font shrinks by up to this factor before the hints take a second line. */
    private static final double SQUEEZE = 0.88;

    double height() {
        return 2.5 * theme.unit;
    }

    void draw(List<Hint> hints) {
        double em = 0.56 * theme.unit;
        Box bar = theme.window.lastRow(height()).inset(theme.unit / 2, 0.15 * theme.unit);
        if (SQUEEZE * width(hints, em) <= bar.width()) {
            line(hints, bar, em);
        } else {
            int half = (hints.size() + 1) / 2;
            line(hints.subList(0, half), bar.row(0, bar.height() / 2), em);
            line(hints.subList(half, hints.size()), bar.below(bar.height() / 2), em);
        }
    }

    /** Draws one hint from the left of a box. */
    void hint(Hint hint, Box box, double em) {
        out.target(box.column(0, width(hint, em)), hint.click());
        double across = 0;
        for (Key key : hint.keys()) {
            Box cap = box.column(across, width(key, em)).centred(width(key, em), KEY_HEIGHT * em);
            // A gamepad's buttons are round, so that its A is not taken for the keyboard's.
            double corner = PadButton.of(key).isPresent() ? cap.height() / 2 : theme.radius(0.35 * em);
            out.fill(cap, Theme.BUTTON, corner);
            out.text(key.label(), cap, HPos.CENTER, theme.font(em), Theme.TEXT);
            out.target(cap, new Gesture.Tap(key));
            across += cap.width() + KEY_GAP * em;
        }
        across += KEY_GAP * em;
        out.text(hint.action(), box.lastColumn(box.width() - across), HPos.LEFT, theme.font(em), Theme.MUTED);
    }

    private void line(List<Hint> hints, Box bar, double largest) {
        double em = Math.min(largest, Math.floor(largest * bar.width() / Math.max(1, width(hints, largest))));
        double across = (bar.width() - width(hints, em) + GAP * em) / 2;
        for (Hint hint : hints) {
            hint(hint, bar.column(across, width(hint, em)), em);
            across += width(hint, em) + GAP * em;
        }
    }

    private double width(List<Hint> hints, double em) {
        double width = 0;
        for (Hint hint : hints) {
            width += width(hint, em) + GAP * em;
        }
        return width;
    }

    private double width(Hint hint, double em) {
        double width = KEY_GAP * em + theme.width(hint.action(), theme.font(em));
        for (Key key : hint.keys()) {
            width += width(key, em) + KEY_GAP * em;
        }
        return width;
    }

    private double width(Key key, double em) {
        Font font = theme.font(em);
        return Math.max(KEY_HEIGHT * em, theme.width(key.label(), font) + 0.7 * em);
    }
}
