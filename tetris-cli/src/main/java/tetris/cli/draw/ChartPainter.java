package tetris.cli.draw;

import java.util.List;
import tetris.frontend.look.Ink;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;

/** Draws a review's graph, its lines of text and the key hints in one column. */
final class ChartPainter {
    static final int MIN_COLUMNS = 24;

    private static final int MAX_COLUMNS = 100;
    private static final int MAX_GRAPH_ROWS = 12;

    private ChartPainter() {}

    /** The graph takes the rows that the text leaves. */
    static Canvas paint(GameView.Chart chart, List<Hint> hints, int room, int rows) {
        int columns = Math.min(room, MAX_COLUMNS);
        Canvas lines = new Canvas(columns, chart.lines().size());
        for (int y = 0; y < lines.height(); y++) {
            lines.text(
                    0,
                    y,
                    TextWidth.cut(chart.lines().get(y), columns),
                    y == chart.selected() ? Inks.INVERSE : Ink.PLAIN);
        }
        Canvas keys = HintPainter.lines(hints, columns);
        int free = Math.min(MAX_GRAPH_ROWS, rows - lines.height() - keys.height() - 2);

        return Canvas.column(
                List.of(GraphPainter.paint(chart.graph(), chart.marked(), columns, free), lines, keys),
                free < 0 ? 0 : 1);
    }
}
