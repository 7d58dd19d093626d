package tetris.cli.draw;

import java.util.List;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.ResultsView;

/** Draws a review's graph, its lines and the keys in one column. */
final class ChartPainter {
    static final int LEAST_COLUMNS = 24;

    private static final int MOST_COLUMNS = 100;
    private static final int MOST_GRAPH_ROWS = 12;

    private ChartPainter() {}

    /** The graph takes the rows that the text leaves. */
    static Canvas paint(GameView.Chart chart, List<Hint> hints, int room, int rows) {
        int columns = Math.min(room, MOST_COLUMNS);
        Canvas lines = new Canvas(columns, chart.lines().size());
        for (int y = 0; y < lines.height(); y++) {
            lines.text(
                    0, y, Columns.cut(chart.lines().get(y), columns), y == chart.selected() ? Pen.INVERSE : Pen.PLAIN);
        }
        Canvas keys = HintPainter.lines(hints, columns);
        int free = Math.min(MOST_GRAPH_ROWS, rows - lines.height() - keys.height() - 2);
        ResultsView.Graph graph = new ResultsView.Graph(
                Columns.cut(chart.graph().label(), columns), chart.graph().heights());
        return Canvas.column(
                List.of(GraphPainter.paint(graph, chart.marked(), columns, free), lines, keys), free < 0 ? 0 : 1);
    }
}
