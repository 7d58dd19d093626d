package tetris.fx.draw;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.Hint;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Plot;

/** Draws a menu with a plot above its table. Sizes are in the theme's units. */
record PlotPainter(Theme theme, DisplayList out, Plot plot) {
    private static final double WIDTH = 40.5;
    private static final double HEIGHT = 28.4;

    /** A longer table scrolls. */
    private static final double MAX_TABLE = 10.7;

    /** With more dots than this, each is small and faint, so that the lines stand out. */
    private static final int FEW_DOTS = 60;

    void page(MenuPainter painter, MenuView menu, Box area) {
        double unit = theme.unit;
        Box page = area.centred(WIDTH * unit, Math.min(area.height(), HEIGHT * unit));
        painter.title(menu.title(), page.row(0.2 * unit, 2.2 * unit));
        out.text(
                String.join("  ", menu.paragraphs()),
                page.row(2.3 * unit, 1.2 * unit),
                HPos.CENTER,
                theme.font(0.74 * unit),
                Theme.MUTED);
        double rows = new RowPainter(theme, out, menu).height() + 1.1 * unit;
        Box body = page.row(4 * unit, page.height() - 5.5 * unit);
        Box table = body.lastRow(Math.min(rows, MAX_TABLE * unit));
        card(menu.filters(), body.row(0, body.height() - table.height() - 0.5 * unit));
        out.layer();
        theme.card(out, table);
        new RowPainter(theme, out, menu).draw(table.inset(0.55 * unit), painter.scroll());
        out.layer();
        painter.help(menu.help(), page.lastRow(1.2 * unit));
    }

    private void card(List<Hint> filters, Box card) {
        double unit = theme.unit;
        out.layer();
        theme.card(out, card);
        Box inside = card.inset(0.9 * unit, 0.5 * unit);
        Box heading = inside.row(0, 1.4 * unit);
        filters.forEach(filter -> chooser(filter, heading.column(0, 0.44 * heading.width())));
        legend(heading);
        Box graph = new GraphPainter(theme, out).axes(plot.across(), plot.up(), inside.below(1.8 * unit));
        out.layer();
        boolean few = plot.dots().size() <= FEW_DOTS;
        for (Plot.Point point : plot.dots()) {
            dot(new Box(x(point, graph), y(point, graph), 0, 0), few ? 0.36 : 0.22, few ? 0.9 : 0.5);
        }
        for (Plot.Line line : plot.lines()) {
            List<Double> points = new ArrayList<>();
            line.points().forEach(point -> points.addAll(List.of(x(point, graph), y(point, graph))));
            out.add(new DrawOp.Stroke(points, colour(line), 0.1 * unit));
        }
    }

    /** Draws which table is shown, after arrows that lead to the others. The hint's keys are right, then left. */
    private void chooser(Hint filter, Box box) {
        double unit = theme.unit;
        for (int step : List.of(-1, 1)) {
            Box button = box.column(step < 0 ? 0 : 1.4 * unit, 1.25 * unit).inset(0, 0.1 * unit);
            out.fill(button, Theme.BUTTON, theme.radius(0.25 * unit));
            theme.arrow(out, button, step, theme.accent);
            out.target(
                    button,
                    new Gesture.Tap(filter.keys().get(step < 0 ? filter.keys().size() - 1 : 0)));
        }
        Box words = box.lastColumn(box.width() - 3.1 * unit);
        Font font = theme.bold(0.8 * unit);
        out.text(Ellipsis.fit(theme, filter.action(), font, words), words, HPos.LEFT, font, Theme.TEXT);
    }

    /** The entries are laid out from the right. */
    private void legend(Box box) {
        Box rest = box;
        for (Plot.Line line : plot.lines()) {
            rest = entry(line.label(), rest, line.isBest() ? Theme.GOLD : Theme.MUTED);
            out.fill(rest.lastColumn(theme.unit).centred(0.7 * theme.unit, 0.12 * theme.unit), colour(line));
            rest = rest.column(0, rest.width() - 1.6 * theme.unit);
        }
        dot(entry(plot.label(), rest, Theme.MUTED).lastColumn(theme.unit), 0.36, 0.9);
    }

    /** Writes a label at the right of a box, and returns the room that is left. */
    private Box entry(String label, Box box, Color colour) {
        Font font = theme.font(0.64 * theme.unit);
        out.text(label, box, HPos.RIGHT, font, colour);
        return box.column(0, box.width() - theme.width(label, font));
    }

    private void dot(Box centre, double size, double opacity) {
        double width = Math.max(3, Math.rint(size * theme.unit));
        out.fill(centre.centred(width, width), Theme.alpha(theme.accent, opacity), theme.radius(width / 2));
    }

    private static Color colour(Plot.Line line) {
        return line.isBest() ? Theme.GOLD : Theme.TEXT;
    }

    private static double x(Plot.Point point, Box graph) {
        return graph.x() + point.x() * graph.width();
    }

    private static double y(Plot.Point point, Box graph) {
        return graph.bottom() - point.y() * graph.height();
    }
}
