package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Axis;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Plot;

/** Draws a plot: its dots, and the first of its lines, since two could not be told apart without colour. */
public record PlotPainter(Plot plot) {
    private static final String DOT = "•";

    /** The legend, the horizontal axis and its labels take a row each. */
    private static final int TEXT_ROWS = 3;

    private static final int MIN_ROWS = TEXT_ROWS + 3;
    private static final int MAX_ROWS = TEXT_ROWS + 21;
    private static final int MAX_COLUMNS = 110;

    /** A longer table scrolls. */
    private static final int MAX_TABLE_ROWS = 6;

    /** Returns a menu with the plot above its table, if there is room for both. */
    Optional<Canvas> page(MenuPainter painter, int columns, int rows) {
        MenuView menu = painter.menu();
        List<Canvas> heading = new ArrayList<>(List.of(Canvas.of(menu.title(), Inks.BOLD)));
        menu.paragraphs().forEach(text -> heading.add(Canvas.of(TextWidth.wrapped(text, columns), Inks.DIM)));
        heading.add(HintPainter.lines(menu.filters(), columns));
        Canvas top = Canvas.column(heading, 0);
        Canvas bottom = Canvas.column(
                List.of(
                        painter.choices(columns, MAX_TABLE_ROWS),
                        Canvas.of(TextWidth.cut(menu.help(), columns), Inks.ALERT)),
                0);
        int room = Math.min(MAX_ROWS, rows - top.height() - bottom.height());
        if (room < MIN_ROWS) {
            return Optional.empty();
        }
        return Optional.of(Canvas.column(
                List.of(top, paint(Math.min(MAX_COLUMNS, columns - 2), room), bottom),
                rows - top.height() - bottom.height() - room >= 2 ? 1 : 0));
    }

    /** Returns the plot under its legend and between its axes. */
    public Canvas paint(int columns, int rows) {
        Canvas canvas = new Canvas(columns, rows);
        int left = GraphPainter.margin(plot.up());
        Canvas inside = new Canvas(columns - left, rows - TEXT_ROWS);
        List<Canvas> legend = new ArrayList<>(List.of(Canvas.of(DOT + " " + plot.label(), Inks.ACCENT)));
        plot.dots().forEach(dot -> inside.text(column(dot.x(), inside), row(dot.y(), inside), DOT, Inks.ACCENT));
        plot.lines().stream().findFirst().ifPresent(line -> {
            Ink ink = line.isBest() ? Inks.ALERT : Inks.BOLD;
            legend.add(Canvas.of("─ " + line.label(), ink));
            line(inside, line.points(), ink);
        });
        canvas.draw(left, 0, Canvas.row(legend, 3));
        canvas.draw(left, 1, inside);
        for (int y = 1; y <= inside.height(); y++) {
            canvas.text(left - 1, y, "│", Inks.DIM);
        }
        for (Axis.Tick tick : plot.up().ticks()) {
            canvas.text(left - 1 - tick.label().length(), 1 + row(tick.at(), inside), tick.label(), Inks.DIM);
        }
        GraphPainter.horizontalAxis(canvas, plot.across(), left, inside.height() + 1);
        return canvas;
    }

    /** The line keeps each point's row until the column of the next. Where dots are few, it passes behind them. */
    private void line(Canvas canvas, List<Plot.Point> points, Ink ink) {
        int next = 0;
        int from = row(points.get(0).y(), canvas);
        int last = column(points.get(points.size() - 1).x(), canvas);
        for (int x = column(points.get(0).x(), canvas); x <= last; x++) {
            int to = from;
            for (; next < points.size() && column(points.get(next).x(), canvas) <= x; next++) {
                to = row(points.get(next).y(), canvas);
            }
            for (int y = Math.min(from, to); y <= Math.max(from, to); y++) {
                if (plot.dots().size() > canvas.width() / 2 || canvas.glyph(x, y) == ' ') {
                    canvas.text(x, y, stroke(from, to, y), ink);
                }
            }
            from = to;
        }
    }

    /** Returns one row's part of a line that enters a column in one row and leaves it in another. */
    private static String stroke(int from, int to, int y) {
        if (from == to) {
            return "─";
        } else if (y == from) {
            return to > from ? "┐" : "┘";
        } else if (y == to) {
            return to > from ? "└" : "┌";
        }
        return "│";
    }

    private static int column(double x, Canvas canvas) {
        return Math.min(canvas.width() - 1, (int) (x * canvas.width()));
    }

    private static int row(double y, Canvas canvas) {
        return (int) Math.round((1 - y) * (canvas.height() - 1));
    }
}
