package tetris.fx.draw;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.Axis;
import tetris.frontend.view.GameView;
import tetris.frontend.view.ResultsView;

/** Draws a value over the course of a game, on a card. */
record GraphPainter(Theme theme, DisplayList out) {
    void draw(ResultsView.Graph graph, Box card) {
        double unit = theme.unit;
        Box plot = axes(graph.across(), graph.up(), labelled(graph, card));
        List<Double> heights = graph.heights();
        List<Double> points = new ArrayList<>();
        for (int i = 0; i < heights.size(); i++) {
            points.add(plot.x() + plot.width() * i / Math.max(1, heights.size() - 1));
            points.add(plot.bottom() - plot.height() * heights.get(i));
        }
        List<Double> area = new ArrayList<>(points);
        area.addAll(List.of(plot.right(), plot.bottom(), plot.x(), plot.bottom()));
        out.add(new DrawOp.Area(
                area, Theme.gradient(Theme.alpha(theme.accent, 0.35), Theme.alpha(theme.accent, 0.02))));
        out.add(new DrawOp.Stroke(points, theme.accent, 0.09 * unit));
    }

    /** Draws a review: a bar for each piece, with the lines of text under the bars. */
    void chart(GameView.Chart chart, Box card) {
        double unit = theme.unit;
        out.layer();
        Box inside = labelled(chart.graph(), card);
        Box framed = inside.row(0, 6.4 * unit);
        Box plot = axes(chart.graph().across(), chart.graph().up(), framed);
        out.targets.add(new DisplayList.Target(plot, Gesture.Seek::new));
        // A long game has more pieces than there is room for bars. Each bar then shows the worst of several.
        List<ResultsView.Graph.Bar> bars =
                chart.graph().bars((int) Math.min(chart.graph().heights().size(), Math.max(1, plot.width() / 3)));
        double width = plot.width() / Math.max(1, bars.size());
        int marked = -1;
        for (int i = 0; i < bars.size(); i++) {
            double height = bars.get(i).height();
            out.fill(
                    plot.column(i * width, Math.max(1, 0.8 * width)).lastRow(Math.max(1, height * plot.height())),
                    theme.accent.interpolate(Theme.BAD, Math.min(1, 2 * height)));
            marked = bars.get(i).covers(chart.marked()) ? i : marked;
        }
        out.layer();
        if (marked >= 0) {
            Box column = plot.column(marked * width, 0.8 * width);
            out.fill(column.inset(-1, 0), Theme.alpha(Color.WHITE, 0.25));
            out.fill(column.row(-0.35 * unit, 0.3 * unit).centred(0.3 * unit, 0.3 * unit), Color.WHITE, 0.15 * unit);
        }
        for (int i = 0; i < chart.lines().size(); i++) {
            Box line = inside.row(framed.height() + (0.4 + 1.35 * i) * unit, 1.35 * unit);
            if (i >= chart.firstChoice()) {
                out.target(line, new Gesture.Click(i, 0));
            }
            if (i == chart.selected()) {
                theme.cursor(out, line.inset(-0.4 * unit, 0));
            }
            out.text(chart.lines().get(i), line, HPos.LEFT, theme.font(0.7 * unit), i == 0 ? Theme.MUTED : Theme.TEXT);
        }
    }

    /** Draws the axes' labels along the left and the bottom of a box, with grid lines, and returns the room for the plot. */
    Box axes(Axis across, Axis up, Box box) {
        double unit = theme.unit;
        Font font = theme.font(0.52 * unit);
        double labels = up.ticks().stream()
                .mapToDouble(tick -> theme.width(tick.label(), font))
                .reduce(1.5 * unit, Math::max);
        Box plot = box.lastColumn(box.width() - labels + 0.2 * unit).row(0.3 * unit, box.height() - 1.2 * unit);
        for (Axis.Tick tick : up.ticks()) {
            Box line = plot.row(plot.height() * (1 - tick.at()), 1);
            out.fill(line, Theme.alpha(Theme.MUTED, tick.at() == 0 ? 0.7 : 0.18));
            out.text(
                    tick.label(),
                    line.column(-labels - 0.3 * unit, labels).centred(labels, 0.8 * unit),
                    HPos.RIGHT,
                    font,
                    Theme.MUTED);
        }
        for (Axis.Tick tick : across.ticks()) {
            Box mark = plot.column(plot.width() * tick.at(), 1).row(plot.height(), 0.18 * unit);
            out.fill(mark, Theme.alpha(Theme.MUTED, 0.7));
            out.text(
                    tick.label(),
                    mark.row(0.2 * unit, 0.75 * unit).centred(2.2 * unit, 0.75 * unit),
                    HPos.CENTER,
                    font,
                    Theme.MUTED);
        }
        return plot;
    }

    /** Draws the card and the label, and returns the room under that. */
    private Box labelled(ResultsView.Graph graph, Box card) {
        double unit = theme.unit;
        theme.card(out, card);
        Box inside = card.inset(0.8 * unit, 0.5 * unit);
        out.text(graph.label(), inside.row(0, unit), HPos.LEFT, theme.font(0.6 * unit), Theme.MUTED);
        return inside.below(1.3 * unit);
    }
}
