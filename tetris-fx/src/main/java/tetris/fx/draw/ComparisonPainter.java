package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;

/** Draws the results of a match: each player's figures on their own side, with the labels between them. */
record ComparisonPainter(Theme theme, DisplayList out) {
    /** The share of the card's width that each player has. */
    private static final double SIDE = 0.37;

    void draw(ResultsView results, Box card) {
        double unit = theme.unit;
        theme.card(out, card);
        Box inside = card.inset(0.8 * unit, 0.5 * unit);
        out.text(
                results.standing(),
                inside.row(0, 1.2 * unit),
                HPos.CENTER,
                theme.bold(0.78 * unit),
                results.isRecord() ? Theme.GOLD : theme.accent);
        Box names = inside.row(1.2 * unit, 0.16 * inside.height());
        Box rows = inside.below(1.2 * unit + names.height());
        out.text(results.totals().get(0).value(), middle(names), HPos.CENTER, theme.font(0.85 * unit), Theme.MUTED);

        List<Panel.Figure> labels = results.players().get(0).totals();
        double height = rows.height() / labels.size();
        double size = Math.min(1.05 * unit, 0.7 * height);
        for (int i = 0; i < labels.size(); i++) {
            Box row = rows.row(i * height, height);
            out.fill(row.row(0, 1), theme.rim);
            out.text(
                    theme.caption(labels.get(i).label()),
                    middle(row),
                    HPos.CENTER,
                    theme.bold(0.54 * unit),
                    Theme.MUTED);
        }
        for (int side = 0; side < results.players().size(); side++) {
            ResultsView.Player player = results.players().get(side);
            Color colour = player.won() ? Theme.GOOD : Theme.TEXT;
            out.text(player.name(), side(names, side), HPos.CENTER, theme.bold(1.2 * unit), colour);
            for (int i = 0; i < labels.size(); i++) {
                out.text(
                        player.totals().get(i).value(),
                        side(rows.row(i * height, height), side),
                        HPos.CENTER,
                        theme.bold(size),
                        colour);
            }
        }
    }

    private static Box side(Box row, int side) {
        return side == 0 ? row.column(0, SIDE * row.width()) : row.lastColumn(SIDE * row.width());
    }

    private static Box middle(Box row) {
        return row.inset(SIDE * row.width(), 0);
    }
}
