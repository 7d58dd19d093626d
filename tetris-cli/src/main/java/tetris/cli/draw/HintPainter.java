package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import tetris.frontend.view.Hint;

/** Draws what the keys do. */
final class HintPainter {
    static final int GAP = 3;

    private HintPainter() {}

    /** Returns the hints as a list, one on each line. */
    static Canvas list(List<Hint> hints) {
        List<String> keys = new ArrayList<>();
        List<String> actions = new ArrayList<>();
        for (Hint hint : hints) {
            keys.add(hint.label());
            actions.add(hint.action());
        }
        return Canvas.row(List.of(Canvas.of(keys, Pen.ACCENT), Canvas.of(actions, Pen.DIM)), 1);
    }

    /** Returns the hints along as few lines as hold them. */
    static Canvas lines(List<Hint> hints, int columns) {
        List<Canvas> lines = new ArrayList<>();
        for (Hint hint : hints) {
            Canvas one = list(List.of(hint));
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).width() + GAP + one.width() <= columns) {
                lines.set(last, Canvas.row(List.of(lines.get(last), one), GAP));
            } else {
                lines.add(one);
            }
        }
        return Canvas.column(lines, 0);
    }
}
