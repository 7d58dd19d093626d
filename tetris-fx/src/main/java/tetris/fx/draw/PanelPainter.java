package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import tetris.frontend.look.Layout;
import tetris.frontend.view.Panel;

/**
 * Draws what one panel shows, inside the room that its {@link PanelColumn} gives it.
 *
 * @param panelUnit in pixels; the constants are in such units
 * @param wellSide the side of the panel that the well is on
 */
record PanelPainter(Theme theme, DisplayList out, double panelUnit, HPos wellSide) {
    private static final double LABEL = 1.05;
    private static final double PREVIEW_CELL = 0.82;
    private static final double COUNT = 1.9;
    private static final double HEADLINE = 2.6;
    private static final double TABLE_ROW = 1.1;

    /** The size of a headline's fraction, and the width of a digit, as shares of its font's size. */
    private static final double FRACTION = 0.5;

    private static final double DIGIT_WIDTH = 0.61;

    /** Returns the height of what a panel shows, in panel units. */
    static double height(Panel panel, Layout.Style style) {
        if (panel instanceof Panel.Pieces pieces) {
            return LABEL + pieces.slots() * slot(pieces) + (style == Layout.Style.STARRED ? 1.2 : 0);
        } else if (panel instanceof Panel.Table table) {
            return (table.label().isEmpty() ? 0 : LABEL) + table.rows().size() * TABLE_ROW;
        } else if (panel instanceof Panel.Figure figure && figure.headline()) {
            return style == Layout.Style.BOXED ? HEADLINE + 0.5 : HEADLINE;
        } else if (panel instanceof Panel.Figure) {
            return hasFiguresInLine(style) ? 1.05 : style == Layout.Style.MODERN ? 1.6 : 1.85;
        } else if (panel instanceof Panel.Counts counts) {
            return LABEL + counts.counts().size() * COUNT;
        } else if (panel instanceof Panel.Callout callout) {
            return callout.height() * 0.85;
        } else if (panel instanceof Panel.Divider) {
            return 0.8;
        }
        throw new AssertionError("unhandled panel: " + panel);
    }

    void draw(Panel panel, Box box) {
        if (panel instanceof Panel.Pieces pieces) {
            pieces(pieces, box);
        } else if (panel instanceof Panel.Table table) {
            table(table, box);
        } else if (panel instanceof Panel.Figure figure && figure.headline()) {
            headline(figure, box);
        } else if (panel instanceof Panel.Figure figure) {
            figure(figure, box);
        } else if (panel instanceof Panel.Counts counts) {
            counts(counts, box);
        } else if (panel instanceof Panel.Callout callout) {
            callout(callout, box);
        } else if (panel instanceof Panel.Divider) {
            boolean solid = style() == Layout.Style.FRAMED;
            out.fill(
                    solid ? box : box.centred(box.width(), 1),
                    Theme.colour(theme.look.frame().colour()));
        } else {
            throw new AssertionError("unhandled panel: " + panel);
        }
    }

    private void pieces(Panel.Pieces pieces, Box box) {
        label(pieces.label(), box.row(0, LABEL * panelUnit), HPos.CENTER);
        Box slots = box.below(LABEL * panelUnit);
        if (style() == Layout.Style.STARRED) {
            for (Box stars : List.of(slots.row(0, 0.6 * panelUnit), slots.lastRow(0.6 * panelUnit))) {
                out.text("*".repeat(16), stars, HPos.CENTER, theme.bold(0.78 * panelUnit), theme.accent);
            }
            slots = slots.inset(0, 0.6 * panelUnit);
        }
        double height = slots.height() / pieces.slots();
        double cell = Math.min(PREVIEW_CELL * panelUnit, slots.width() / pieces.slotWidth());
        for (int i = 0; i < pieces.pictures().size(); i++) {
            theme.blocks.picture(out, pieces.pictures().get(i), slots.row(i * height, height), cell);
        }
    }

    private void figure(Panel.Figure figure, Box box) {
        Color colour = Theme.colour(figure.tone());
        if (hasFiguresInLine(style())) {
            out.text(figure.label() + ": " + figure.value(), box, HPos.LEFT, theme.font(0.74 * panelUnit), colour);
            return;
        }
        label(figure.label(), box.row(0, 0.4 * box.height()), textSide());
        out.text(figure.value(), box.below(0.38 * box.height()), textSide(), theme.bold(0.52 * box.height()), colour);
    }

    /** The whole part is large, and any fraction follows it small, on the same baseline. */
    private void headline(Panel.Figure figure, Box box) {
        out.text(
                theme.caption(figure.label()),
                box.row(0, 0.28 * box.height()),
                textSide(),
                theme.bold(0.55 * panelUnit),
                theme.accent);
        Box line = box.below(0.28 * box.height());
        double size = 0.95 * line.height();
        // The estimate goes by the number of characters, so that the size is steady while the digits run.
        size = Math.min(
                size,
                line.width()
                        / (DIGIT_WIDTH
                                * (figure.whole().length()
                                        + FRACTION * figure.fraction().length())));
        Font large = theme.bold(size);
        Font small = theme.bold(FRACTION * size);
        double whole = Math.ceil(theme.width(figure.whole(), large))
                + (figure.fraction().isEmpty() ? 0 : 1);
        double spare = line.width() - whole - theme.width(figure.fraction(), small);
        double x = textSide() == HPos.LEFT ? 0 : textSide() == HPos.RIGHT ? spare : spare / 2;
        Color colour = Theme.colour(figure.tone());
        out.text(figure.whole(), line.column(x, whole), HPos.LEFT, large, colour);
        double drop = DrawOp.Label.HALF_CAPITAL * (large.getSize() - small.getSize());
        out.text(
                figure.fraction(),
                line.column(x + whole, line.width()).row(drop, line.height()),
                HPos.LEFT,
                small,
                colour);
    }

    private void table(Panel.Table table, Box box) {
        label(table.label(), box.row(0, LABEL * panelUnit), HPos.CENTER);
        Box rows = box.lastRow(table.rows().size() * TABLE_ROW * panelUnit).inset(0.1 * panelUnit, 0);
        Font font = theme.bold(0.72 * panelUnit);
        for (int i = 0; i < table.rows().size(); i++) {
            Panel.Figure figure = table.rows().get(i);
            Box row = rows.row(i * TABLE_ROW * panelUnit, TABLE_ROW * panelUnit);
            double value = theme.width(figure.value(), font);
            label(figure.label(), row.column(0, row.width() - value - 0.3 * panelUnit), HPos.LEFT);
            out.text(figure.value(), row, HPos.RIGHT, font, Theme.colour(figure.tone()));
        }
    }

    private void counts(Panel.Counts counts, Box box) {
        label(counts.label(), box.row(0, LABEL * panelUnit), HPos.CENTER);
        for (int i = 0; i < counts.counts().size(); i++) {
            Panel.Count count = counts.counts().get(i);
            Box row = box.row((LABEL + i * COUNT) * panelUnit, COUNT * panelUnit);
            theme.blocks.picture(out, count.piece(), row.column(0, 0.55 * row.width()), 0.66 * panelUnit);
            out.text(
                    Integer.toString(count.count()),
                    row.lastColumn(0.4 * row.width()).inset(0.1 * panelUnit, 0),
                    HPos.RIGHT,
                    theme.bold(0.85 * panelUnit),
                    Theme.TEXT);
        }
    }

    private void callout(Panel.Callout callout, Box box) {
        double height = box.height() / callout.height();
        for (int i = 0; i < callout.lines().size(); i++) {
            out.text(
                    callout.lines().get(i),
                    box.row((i + 0.15) * height, height),
                    textSide(),
                    theme.bold((callout.prose() ? 0.58 : i == 0 ? 0.8 : 0.62) * panelUnit),
                    i == 0 || callout.prose() ? Theme.colour(callout.tone()) : Theme.GOLD);
        }
    }

    private void label(String label, Box box, HPos side) {
        out.text(
                theme.caption(label),
                box,
                side,
                theme.bold((style() == Layout.Style.MODERN ? 0.45 : 0.58) * panelUnit),
                Theme.MUTED);
    }

    private HPos textSide() {
        return switch (style()) {
            case MODERN -> wellSide;
            case BOXED, FRAMED -> HPos.CENTER;
            case PLAIN_BOXES, STARRED -> HPos.LEFT;
        };
    }

    private static double slot(Panel.Pieces pieces) {
        return pieces.slotHeight() * PREVIEW_CELL + 0.85;
    }

    private static boolean hasFiguresInLine(Layout.Style style) {
        return style == Layout.Style.PLAIN_BOXES || style == Layout.Style.STARRED;
    }

    private Layout.Style style() {
        return theme.look.layout().style();
    }
}
