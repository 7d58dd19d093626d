package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;

/** Draws a game's results. */
record ResultsPainter(Brush brush, ResultsView view) {
    private static final int GAP = 3;

    /** Two tables with a column for each of two players fit in 80 columns. */
    private static final int MAX_NAME = 9;

    /** Leaves out gaps, the large figure, the graph, the clears and then the lesser figures to fit the room. */
    Canvas page(int columns, int rows) {
        MenuPainter menu = new MenuPainter(brush, view.menu());
        Canvas title = Canvas.of(view.menu().title(), Inks.of(view.tone()));
        Canvas game = Canvas.of(view.game(), Inks.DIM);
        Canvas standing =
                Canvas.of(TextWidth.wrapped(view.standing(), columns), view.isRecord() ? Inks.GOOD : Ink.PLAIN);
        Canvas line = Canvas.row(List.of(game, standing), GAP);
        Canvas heading =
                Canvas.column(line.width() <= columns ? List.of(title, line) : List.of(title, game, standing), 0);
        Canvas choices = menu.choices(columns, rows);
        Canvas figures = figures(columns, rows);
        Canvas leading = view.players().isEmpty()
                ? HeadlinePainter.paint(brush, view.totals().get(0), columns)
                : Canvas.none();
        for (List<Canvas> parts :
                List.of(List.of(heading, leading, figures, choices), List.of(heading, figures, choices))) {
            for (int gap = 1; gap >= 0; gap--) {
                Canvas whole = Canvas.column(parts, gap);
                if (whole.height() <= rows) {
                    return whole;
                }
            }
        }
        return Canvas.column(
                List.of(heading, figures(columns, Math.max(1, rows - heading.height() - choices.height())), choices),
                0);
    }

    private Canvas figures(int columns, int rows) {
        boolean alone = view.players().isEmpty();
        Canvas totals = alone
                ? table(view.totals(), rows)
                : comparison(view.totals().get(0).value(), ResultsView.Player::totals, rows);
        Canvas both = Canvas.row(
                List.of(totals, alone ? table(view.clears(), rows) : comparison("", ResultsView.Player::clears, rows)),
                GAP);
        Canvas third = view.sections()
                .map(sections -> sections(sections, rows))
                .orElseGet(() -> GraphPainter.paint(
                        view.graph(), Math.min(60, columns - both.width() - GAP - 2), totals.height()));
        Canvas all = Canvas.row(List.of(both, third), GAP);
        return all.width() <= columns ? all : both.width() <= columns ? both : totals;
    }

    private static Canvas sections(Panel.Table sections, int rows) {
        return Canvas.column(List.of(Canvas.of(sections.label(), Inks.DIM), table(sections.rows(), rows - 1)), 0);
    }

    /** Returns some figures with a column for each player, under their name. */
    private Canvas comparison(String corner, Function<ResultsView.Player, List<Panel.Figure>> figures, int rows) {
        List<String> labels = new ArrayList<>(List.of(corner));
        figures.apply(view.players().get(0)).forEach(figure -> labels.add(figure.label()));
        List<Canvas> columns = new ArrayList<>(List.of(Canvas.of(first(rows, labels), Ink.PLAIN)));
        for (ResultsView.Player player : view.players()) {
            List<String> values = new ArrayList<>(List.of(TextWidth.shortened(player.name(), MAX_NAME)));
            figures.apply(player).forEach(figure -> values.add(figure.value()));
            columns.add(numbers(first(rows, values), player.won() ? Inks.GOOD : Inks.BOLD));
        }
        return Canvas.row(columns, 0);
    }

    private static Canvas table(List<Panel.Figure> figures, int rows) {
        List<Panel.Figure> shown = first(rows, figures);
        return Canvas.row(
                List.of(
                        Canvas.of(shown.stream().map(Panel.Figure::label).toList(), Ink.PLAIN),
                        numbers(shown.stream().map(Panel.Figure::value).toList(), Inks.BOLD)),
                0);
    }

    /** Returns values aligned to the right, with a gap before them. */
    private static Canvas numbers(List<String> values, Ink ink) {
        return Canvas.of(
                TextWidth.table(values.stream().map(value -> List.of("", value)).toList(), 0), ink);
    }

    private static <T> List<T> first(int count, List<T> all) {
        return all.subList(0, Math.min(count, all.size()));
    }
}
