package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;

/** Lays out a game's results: the outcome on top, the figures on the left, and what to do next on the right. */
record ResultsPainter(Theme theme, DisplayList out, Scroll scroll) {
    private static final double GAP = 0.6;
    private static final int FIGURES_ACROSS = 4;

    /** The width of the section times, in units. */
    private static final double SECTIONS = 7.6;

    void draw(ResultsView results, Box area) {
        double unit = theme.unit;
        Box page = area.centred(39 * unit, 25.5 * unit);
        heading(results, page.row(0, 5.6 * unit));
        Box body = page.below(6 * unit);

        Box left = body.column(0, 25 * unit);
        boolean graphed = !results.graph().heights().isEmpty();
        Box main = left.row(0, graphed ? 12.6 * unit : left.height());
        if (results.sections().isPresent()) {
            Panel.Table sections = results.sections().get();
            list(sections.label(), sections.rows(), main.lastColumn(SECTIONS * unit));
            main = main.column(0, main.width() - (SECTIONS + GAP) * unit);
        }
        if (results.players().isEmpty()) {
            totals(results, main);
        } else {
            new ComparisonPainter(theme, out).draw(results, main);
        }
        if (graphed) {
            new GraphPainter(theme, out).draw(results.graph(), left.below(main.height() + GAP * unit));
        }

        Box right = body.lastColumn(body.width() - left.width() - GAP * unit);
        MenuPainter menus = new MenuPainter(theme, out, scroll);
        double menu = Math.min(menus.height(results.menu(), right.width()), 0.6 * right.height());
        list("", results.clears(), right.row(0, right.height() - menu - GAP * unit));
        menus.card(results.menu(), right.lastRow(menu));
    }

    private void heading(ResultsView results, Box box) {
        double unit = theme.unit;
        MenuView menu = results.menu();
        Box outcome = box.row(0, 4.2 * unit);
        out.text(menu.title(), outcome, HPos.CENTER, theme.bold(2.5 * unit), Theme.colour(results.tone()));
        out.text(results.game(), box.lastRow(1.3 * unit), HPos.CENTER, theme.font(0.85 * unit), Theme.MUTED);
    }

    /** The figure that ranks the game stands large above the others. */
    private void totals(ResultsView results, Box card) {
        double unit = theme.unit;
        theme.card(out, card);
        Box inside = card.inset(0.8 * unit, 0.7 * unit);
        List<Panel.Figure> totals = results.totals();
        Box first = inside.row(0, 0.48 * inside.height());
        Box leading = first.centred(first.width(), 5.2 * unit);
        figure(totals.get(0), leading.row(0, 3.8 * unit), 2.5, results.isRecord() ? Theme.GOLD : Theme.TEXT);
        out.text(
                results.standing(),
                leading.lastRow(1.4 * unit),
                HPos.CENTER,
                theme.bold(0.78 * unit),
                results.isRecord() ? Theme.GOLD : theme.accent);

        Box rest = inside.below(first.height() + 0.3 * unit);
        out.fill(rest.row(0, 1), theme.rim);
        List<Panel.Figure> others = totals.subList(1, totals.size());
        int rows = (others.size() + FIGURES_ACROSS - 1) / FIGURES_ACROSS;
        double width = rest.width() / FIGURES_ACROSS;
        for (int i = 0; i < others.size(); i++) {
            int row = i / FIGURES_ACROSS;
            int inRow = Math.min(FIGURES_ACROSS, others.size() - row * FIGURES_ACROSS);
            Box line = rest.row(row * rest.height() / rows + 0.3 * unit, rest.height() / rows)
                    .centred(inRow * width, 2.1 * unit);
            Panel.Figure figure = others.get(i);
            figure(figure, line.column(i % FIGURES_ACROSS * width, width), 1.05, Theme.colour(figure.tone()));
        }
    }

    private void figure(Panel.Figure figure, Box box, double size, Color colour) {
        double unit = theme.unit;
        Box inside = box.inset(0.2 * unit, 0);
        out.text(
                theme.caption(figure.label()),
                inside.row(0, 0.8 * unit),
                HPos.CENTER,
                theme.bold(0.54 * unit),
                Theme.MUTED);
        out.text(figure.value(), inside.below(0.8 * unit), HPos.CENTER, theme.bold(size * unit), colour);
    }

    /** Draws a card of figures, one to a line, under a label that may be empty. */
    private void list(String label, List<Panel.Figure> figures, Box card) {
        double unit = theme.unit;
        theme.card(out, card);
        Box inside = card.inset(0.09 * card.width(), 0.55 * unit);
        out.text(theme.caption(label), inside.row(0, unit), HPos.CENTER, theme.bold(0.54 * unit), Theme.MUTED);
        inside = inside.below(label.isEmpty() ? 0 : unit);
        double height = inside.height() / Math.max(1, figures.size());
        double size = Math.min(0.74 * unit, 0.7 * height);
        for (int i = 0; i < figures.size(); i++) {
            Box row = inside.row(i * height, height);
            Panel.Figure figure = figures.get(i);
            double value = theme.width(figure.value(), theme.bold(size));
            out.text(
                    figure.label(),
                    row.column(0, row.width() - value - size),
                    HPos.LEFT,
                    theme.font(size),
                    Theme.MUTED);
            out.text(figure.value(), row, HPos.RIGHT, theme.bold(size), Theme.colour(figure.tone()));
        }
    }
}
