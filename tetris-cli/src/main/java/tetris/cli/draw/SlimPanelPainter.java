package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import tetris.cli.draw.Brush.Scale;
import tetris.core.text.Line;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Panel;

/**
 * Draws a column of panels no wider than an I piece, so that two wells with full-size pieces fit in 80 columns.
 *
 * @param scale that of the pieces
 * @param onLeft whether it stands left of its well, towards which its text is aligned
 */
record SlimPanelPainter(Brush brush, Scale scale, boolean onLeft) {
    private static final int WIDTH = 8;

    /** A callout's lines are wrapped into this many. */
    private static final int CALLOUT_ROWS = 6;

    /** Leaves out the gaps if the panels are too tall with them. The result may still be too tall. */
    Canvas column(List<Panel> panels, int rows) {
        List<Canvas> parts = new ArrayList<>();
        panels.forEach(panel -> parts.add(paint(panel)));
        Canvas spaced = Canvas.column(parts, 1);
        return spaced.height() <= rows ? spaced : Canvas.column(parts, 0);
    }

    private Canvas paint(Panel panel) {
        if (panel instanceof Panel.Pieces pieces) {
            int width = Math.max(WIDTH, brush.columns(scale, pieces.slotWidth()));
            Canvas pictures = new PanelPainter(brush, 0, scale).pieces(pieces, width, pieces.slots());
            return Canvas.column(List.of(Canvas.of(pieces.label(), Inks.DIM), pictures), 0);
        } else if (panel instanceof Panel.Figure figure) {
            Canvas canvas = new Canvas(WIDTH, 2);
            line(canvas, 0, figure.label(), figure.headline() ? Inks.ACCENT : Inks.DIM);
            line(canvas, 1, figure.value(), figure.headline() ? Inks.of(figure.tone()) : Ink.PLAIN);
            return canvas;
        } else if (panel instanceof Panel.Callout callout) {
            Canvas canvas = new Canvas(WIDTH, CALLOUT_ROWS);
            int y = 0;
            for (String text : callout.lines()) {
                for (String part : wrapped(text)) {
                    line(canvas, y++, part, Inks.of(callout.tone()));
                }
            }
            return canvas;
        }
        throw new AssertionError("no match has the panel " + panel);
    }

    /** Breaks a text at its spaces, so that a Chinese word stays whole if it fits. */
    private static List<String> wrapped(String text) {
        List<String> lines = new ArrayList<>();
        for (String word : Line.words(text)) {
            int last = lines.size() - 1;
            if (last >= 0 && TextWidth.width(lines.get(last) + " " + word) <= WIDTH) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.addAll(TextWidth.wrapped(word, WIDTH));
            }
        }
        return lines;
    }

    private void line(Canvas canvas, int y, String text, Ink ink) {
        canvas.text(onLeft ? Math.max(0, WIDTH - TextWidth.width(text)) : 0, y, text, ink);
    }
}
