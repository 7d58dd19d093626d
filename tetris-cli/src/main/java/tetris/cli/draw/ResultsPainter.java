package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import tetris.cli.draw.Brush.Scale;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;

/** Draws a game's results. */
record ResultsPainter(Brush brush, ResultsView view) {
    private static final int GAP = 3;

    /** Leaves out gaps, the poster, the graph, the clears and then the lesser figures to fit the room. */
    Canvas page(int columns, int rows) {
        MenuPainter menu = new MenuPainter(brush, view.menu());
        Canvas line = Canvas.row(
                List.of(
                        Canvas.of(view.game(), Pen.DIM),
                        Canvas.of(view.standing(), view.isRecord() ? Pen.GOOD : Pen.PLAIN)),
                GAP);
        Canvas heading = Canvas.column(List.of(Canvas.of(view.menu().title(), Pen.of(view.tone())), line), 0);
        Canvas choices = menu.choices(columns, rows);
        for (Canvas poster : List.of(menu.poster(Scale.FULL), Canvas.none())) {
            for (int gap = 1; gap >= 0; gap--) {
                Canvas whole = Canvas.column(List.of(poster, heading, figures(columns, rows), choices), gap);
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
        Canvas totals = table(view.totals(), rows);
        Canvas both = Canvas.row(List.of(totals, table(view.clears(), rows)), GAP);
        Canvas all = Canvas.row(
                List.of(
                        both,
                        GraphPainter.paint(
                                view.graph(), Math.min(60, columns - both.width() - GAP - 2), totals.height())),
                GAP);
        return all.width() <= columns ? all : both.width() <= columns ? both : totals;
    }

    private static Canvas table(List<Panel.Figure> figures, int rows) {
        List<String> labels = new ArrayList<>();
        List<List<String>> values = new ArrayList<>();
        for (Panel.Figure figure : figures.subList(0, Math.min(rows, figures.size()))) {
            labels.add(figure.label());
            values.add(List.of("", figure.value()));
        }
        return Canvas.row(List.of(Canvas.of(labels, Pen.PLAIN), Canvas.of(TextWidth.table(values, 0), Pen.BOLD)), 0);
    }
}
