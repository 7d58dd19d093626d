package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.view.Hint;

/** Draws what the keys do. */
final class HintPainter {
    static final int GAP = 3;
    private static final int TIGHT_GAP = 2;

    private HintPainter() {}

    /** Returns the hints as a list, one on each line. */
    static Canvas list(List<Hint> hints) {
        List<String> keys = new ArrayList<>();
        List<String> actions = new ArrayList<>();
        for (Hint hint : hints) {
            keys.add(hint.label());
            actions.add(hint.action());
        }
        return Canvas.row(List.of(Canvas.of(keys, Inks.ACCENT), Canvas.of(actions, Inks.DIM)), 1);
    }

    /** Returns the hints along as few lines as hold them. */
    static Canvas lines(List<Hint> hints, int columns) {
        return lines(hints, columns, GAP);
    }

    /**
     * Returns the hints along at most some lines. If need be they stand closer, with one key each. After that they are
     * dropped from the front, whose keys are the easiest to guess.
     */
    static Optional<Canvas> fitted(List<Hint> hints, int columns, int rows) {
        List<Hint> brief = hints.stream()
                .map(hint -> new Hint(hint.keys().get(0), hint.action()))
                .toList();
        Canvas lines = lines(hints, columns);
        for (int from = 0; lines.height() > rows && from < hints.size(); from++) {
            lines = lines(brief.subList(from, brief.size()), columns, TIGHT_GAP);
        }
        return Optional.of(lines).filter(shown -> shown.height() <= rows);
    }

    private static Canvas lines(List<Hint> hints, int columns, int gap) {
        List<Canvas> lines = new ArrayList<>();
        for (Hint hint : hints) {
            Canvas one = list(List.of(hint));
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).width() + gap + one.width() <= columns) {
                lines.set(last, Canvas.row(List.of(lines.get(last), one), gap));
            } else {
                lines.add(one);
            }
        }
        return Canvas.column(lines, 0);
    }
}
