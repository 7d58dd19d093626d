package tetris.cli.draw;

import java.util.List;
import tetris.frontend.view.Axis;
import tetris.frontend.view.ResultsView;

/** Draws a graph as bars, under its label and between its axes. */
final class GraphPainter {
    private static final String EIGHTHS = " ▁▂▃▄▅▆▇█";

    /** The label, the horizontal axis and its numbers take a row each. */
    private static final int TEXT_ROWS = 3;

    private static final int MIN_COLUMNS = 14;

    private GraphPainter() {}

    /** Returns nothing if the graph is empty, or has too little room. */
    static Canvas paint(ResultsView.Graph graph, int columns, int rows) {
        return paint(graph, -1, columns, rows);
    }

    /** Also highlights the bar that covers the point with an index, even if that bar has no height. */
    static Canvas paint(ResultsView.Graph graph, int marked, int columns, int rows) {
        if (graph.heights().isEmpty() || columns < MIN_COLUMNS || rows <= TEXT_ROWS) {
            return Canvas.none();
        }
        int left = margin(graph.up());
        // Where there is room, each step of the vertical axis gets the same whole number of rows.
        int room = rows - TEXT_ROWS;
        int steps = Math.max(1, graph.up().ticks().size() - 1);
        Canvas bars = bars(graph, marked, columns - left, room < steps ? room : room - room % steps);
        Canvas canvas = new Canvas(columns, bars.height() + TEXT_ROWS);
        canvas.text(0, 0, TextWidth.cut(graph.label(), columns), Inks.DIM);
        canvas.draw(left, 1, bars);
        verticalAxis(canvas, graph.up(), left - 1, bars.height());
        horizontalAxis(canvas, graph.across(), left, bars.height() + 1);
        return canvas;
    }

    /** Returns the columns that a vertical axis takes, with its labels. */
    static int margin(Axis up) {
        return TextWidth.widest(up.ticks().stream().map(Axis.Tick::label).toList()) + 1;
    }

    private static Canvas bars(ResultsView.Graph graph, int marked, int columns, int rows) {
        Canvas canvas = new Canvas(columns, rows);
        List<ResultsView.Graph.Bar> bars = graph.bars(columns);
        for (int x = 0; x < columns; x++) {
            boolean isMarked = bars.get(x).covers(marked);
            long eighths = Math.round(bars.get(x).height() * rows * 8);
            for (int y = 0; y < rows; y++) {
                int part = (int) Math.max(0, Math.min(8, eighths - 8L * y));
                String glyph = isMarked && part == 0 ? ":" : EIGHTHS.substring(part, part + 1);
                canvas.text(x, rows - 1 - y, glyph, isMarked ? Inks.ALERT : Inks.ACCENT);
            }
        }
        return canvas;
    }

    /** A row's label is the value of a bar that just fills it, so a tick that falls inside a row is left out. */
    private static void verticalAxis(Canvas canvas, Axis axis, int x, int rows) {
        for (int y = 1; y <= rows; y++) {
            canvas.text(x, y, "│", Inks.DIM);
        }
        for (Axis.Tick tick : axis.ticks()) {
            int filled = (int) Math.round(tick.at() * rows);
            if (Math.abs(tick.at() * rows - filled) <= 0.25) {
                canvas.text(x - tick.label().length(), rows + 1 - filled, tick.label(), Inks.DIM);
            }
        }
    }

    /** A label that would touch the one before it is left out. */
    static void horizontalAxis(Canvas canvas, Axis axis, int left, int y) {
        int columns = canvas.width() - left;
        canvas.text(left - 1, y, "└" + "─".repeat(columns), Inks.DIM);
        int free = 0;
        for (Axis.Tick tick : axis.ticks()) {
            int length = tick.label().length();
            int x = Math.min(canvas.width() - length, left + (int) (tick.at() * columns) - length / 2);
            if (x >= free) {
                canvas.text(x, y + 1, tick.label(), Inks.DIM);
                free = x + length + 1;
            }
        }
    }
}
