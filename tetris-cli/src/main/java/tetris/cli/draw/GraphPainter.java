package tetris.cli.draw;

import java.util.List;
import tetris.frontend.view.ResultsView;

/** Draws a graph as bars over its label. */
final class GraphPainter {
    private static final String EIGHTHS = " ▁▂▃▄▅▆▇█";

    private GraphPainter() {}

    /** Returns nothing if the graph is empty, or its label does not fit. */
    static Canvas paint(ResultsView.Graph graph, int columns, int rows) {
        return paint(graph, -1, columns, rows);
    }

    /** Also highlights the bar that covers the point with an index, even if that bar has no height. */
    static Canvas paint(ResultsView.Graph graph, int marked, int columns, int rows) {
        if (graph.heights().isEmpty() || columns < TextWidth.width(graph.label()) || rows < 2) {
            return Canvas.none();
        }
        Canvas canvas = new Canvas(columns, rows);
        List<ResultsView.Graph.Bar> bars = graph.bars(columns);
        for (int x = 0; x < columns; x++) {
            boolean isMarked = bars.get(x).covers(marked);
            long eighths = Math.round(bars.get(x).height() * (rows - 1) * 8);
            for (int y = 0; y < rows - 1; y++) {
                int part = (int) Math.max(0, Math.min(8, eighths - 8L * y));
                String glyph = isMarked && part == 0 ? ":" : EIGHTHS.substring(part, part + 1);
                canvas.text(x, rows - 2 - y, glyph, isMarked ? Pen.ALERT : Pen.ACCENT);
            }
        }
        canvas.centred(rows - 1, graph.label(), Pen.DIM);
        return canvas;
    }
}
