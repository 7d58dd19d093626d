package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import tetris.frontend.look.Layout;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Panel;

/**
 * The panels on one side of a well. Sizes are in panel units; one is about a cell of a 10 by 20 field.
 *
 * @param hints listed under the panels
 * @param wellSide the side of this column that the well is on
 */
record PanelColumn(Theme theme, List<Panel> panels, List<Hint> hints, HPos wellSide) {
    private static final double LABEL = 1.05;
    private static final double PREVIEW_CELL = 0.82;
    private static final double BORDER_CELL = 0.7;
    private static final double COUNT = 1.9;
    private static final double HINT = 1.05;

    private static final double HEADLINE = 2.6;
    private static final double TABLE_ROW = 1.1;

    /** The size of a headline's fraction, and the width of a digit, as shares of its font's size. */
    private static final double FRACTION = 0.5;

    private static final double DIGIT_WIDTH = 0.61;

    /** A taller column of boxes has its lesser figures gathered, so that it ends about level with the well. */
    private static final double MAX_HEIGHT = 21;

    /** Returns a column of panels, with the lesser figures gathered if they need to be. */
    static PanelColumn of(Theme theme, List<Panel> panels, List<Hint> hints, HPos wellSide) {
        PanelColumn apart = new PanelColumn(theme, panels, hints, wellSide);
        return apart.style() == Layout.Style.BOXED && apart.height() > MAX_HEIGHT
                ? new PanelColumn(theme, Panel.Table.gather(panels), hints, wellSide)
                : apart;
    }

    /** Includes the gap to the well. */
    double width() {
        return panels.isEmpty() && hints.isEmpty()
                ? 0
                : switch (style()) {
                    case MODERN -> 5.6;
                    case BOXED, PLAIN_BOXES, FRAMED -> 7.2;
                    case STARRED -> 8.4;
                };
    }

    double height() {
        double height = hints.size() * HINT + (style() == Layout.Style.FRAMED ? 2.6 : 0) - gap();
        for (Panel panel : panels) {
            height += contentHeight(panel) + 2 * padding(panel) + gap();
        }
        return Math.max(0, height);
    }

    void draw(DisplayList out, Box column, double panelUnit, Border wellBorder) {
        if (width() == 0) {
            return;
        }
        boolean framed = style() == Layout.Style.FRAMED;
        double toWell = (framed ? 0 : 0.7) * panelUnit;
        Box box = column.column(wellSide == HPos.LEFT ? toWell : 0, column.width() - toWell);
        if (framed) {
            double wall = wellBorder.thickness();
            box = box.column(wellSide == HPos.LEFT ? 0 : wall, box.width() - wall)
                    .inset(0, wall);
            out.layer();
            wellBorder.around(out, box, true);
            box = box.below(panelUnit / 2);
        }
        double spare = column.height() - height() * panelUnit;
        for (Panel panel : panels) {
            double height = (contentHeight(panel) + 2 * padding(panel)) * panelUnit;
            out.layer();
            Box inside = surround(out, panel, box.row(0, height), panelUnit);
            out.layer();
            content(out, panel, inside, panelUnit);
            // The panels after a callout are pushed down to the bottom of the well.
            boolean stretches = panel instanceof Panel.Callout && style() == Layout.Style.MODERN;
            box = box.below(height + gap() * panelUnit + (stretches ? spare : 0));
            spare = stretches ? 0 : spare;
        }
        out.layer();
        for (int i = 0; i < hints.size(); i++) {
            new HintBar(theme, out)
                    .hint(hints.get(i), box.row(i * HINT * panelUnit, HINT * panelUnit), 0.55 * panelUnit);
        }
    }

    private Layout.Style style() {
        return theme.look.layout().style();
    }

    private double gap() {
        return switch (style()) {
            case MODERN -> 0.3;
            case BOXED, PLAIN_BOXES, STARRED -> 0.45;
            case FRAMED -> 0.6;
        };
    }

    private boolean isBoxed(Panel panel) {
        return !(panel instanceof Panel.Divider || panel instanceof Panel.Callout)
                && switch (style()) {
                    case MODERN -> !(panel instanceof Panel.Figure);
                    case BOXED, PLAIN_BOXES -> true;
                    case FRAMED, STARRED -> false;
                };
    }

    private boolean hasFiguresInLine() {
        return style() == Layout.Style.PLAIN_BOXES || style() == Layout.Style.STARRED;
    }

    private double padding(Panel panel) {
        return isBoxed(panel) ? 0.15 + BORDER_CELL * Border.thickness(theme.look.frame()) : 0;
    }

    private double contentHeight(Panel panel) {
        if (panel instanceof Panel.Pieces pieces) {
            return LABEL + pieces.slots() * slot(pieces) + (style() == Layout.Style.STARRED ? 1.2 : 0);
        } else if (panel instanceof Panel.Table table) {
            return (table.label().isEmpty() ? 0 : LABEL) + table.rows().size() * TABLE_ROW;
        } else if (panel instanceof Panel.Figure figure && figure.headline()) {
            return style() == Layout.Style.BOXED ? HEADLINE + 0.5 : HEADLINE;
        } else if (panel instanceof Panel.Figure) {
            return hasFiguresInLine() ? 1.05 : style() == Layout.Style.MODERN ? 1.6 : 1.85;
        } else if (panel instanceof Panel.Counts counts) {
            return LABEL + counts.counts().size() * COUNT;
        } else if (panel instanceof Panel.Callout callout) {
            return callout.height() * 0.85;
        } else if (panel instanceof Panel.Divider) {
            return 0.8;
        }
        throw new AssertionError("unhandled panel: " + panel);
    }

    private static double slot(Panel.Pieces pieces) {
        return pieces.slotHeight() * PREVIEW_CELL + 0.85;
    }

    /** Draws a panel's box if it has one, and returns the room inside. */
    private Box surround(DisplayList out, Panel panel, Box box, double panelUnit) {
        if (isBoxed(panel) && style() == Layout.Style.MODERN && theme.modern) {
            theme.card(out, box);
        } else if (isBoxed(panel)) {
            Border border = new Border(theme, BORDER_CELL * panelUnit);
            out.fill(box.inset(1), theme.well, theme.radius(0.2 * panelUnit));
            border.around(out, box.inset(border.thickness()), true);
        }
        return box.inset(1.2 * padding(panel) * panelUnit, padding(panel) * panelUnit);
    }

    private void content(DisplayList out, Panel panel, Box box, double panelUnit) {
        if (panel instanceof Panel.Pieces pieces) {
            pieces(out, pieces, box, panelUnit);
        } else if (panel instanceof Panel.Table table) {
            table(out, table, box, panelUnit);
        } else if (panel instanceof Panel.Figure figure && figure.headline()) {
            headline(out, figure, box, panelUnit);
        } else if (panel instanceof Panel.Figure figure) {
            figure(out, figure, box, panelUnit);
        } else if (panel instanceof Panel.Counts counts) {
            counts(out, counts, box, panelUnit);
        } else if (panel instanceof Panel.Callout callout) {
            callout(out, callout, box, panelUnit);
        } else if (panel instanceof Panel.Divider) {
            boolean solid = style() == Layout.Style.FRAMED;
            out.fill(
                    solid ? box : box.centred(box.width(), 1),
                    Theme.colour(theme.look.frame().colour()));
        } else {
            throw new AssertionError("unhandled panel: " + panel);
        }
    }

    private void pieces(DisplayList out, Panel.Pieces pieces, Box box, double panelUnit) {
        label(out, pieces.label(), box.row(0, LABEL * panelUnit), HPos.CENTER, panelUnit);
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

    private void figure(DisplayList out, Panel.Figure figure, Box box, double panelUnit) {
        Color colour = Theme.colour(figure.tone());
        if (hasFiguresInLine()) {
            out.text(figure.label() + ": " + figure.value(), box, HPos.LEFT, theme.font(0.74 * panelUnit), colour);
            return;
        }
        label(out, figure.label(), box.row(0, 0.4 * box.height()), textSide(), panelUnit);
        out.text(figure.value(), box.below(0.38 * box.height()), textSide(), theme.bold(0.52 * box.height()), colour);
    }

    /** The whole part is large, and any fraction follows it small, on the same baseline. */
    private void headline(DisplayList out, Panel.Figure figure, Box box, double panelUnit) {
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

    private void table(DisplayList out, Panel.Table table, Box box, double panelUnit) {
        label(out, table.label(), box.row(0, LABEL * panelUnit), HPos.CENTER, panelUnit);
        Box rows = box.lastRow(table.rows().size() * TABLE_ROW * panelUnit).inset(0.1 * panelUnit, 0);
        Font font = theme.bold(0.72 * panelUnit);
        for (int i = 0; i < table.rows().size(); i++) {
            Panel.Figure figure = table.rows().get(i);
            Box row = rows.row(i * TABLE_ROW * panelUnit, TABLE_ROW * panelUnit);
            double value = theme.width(figure.value(), font);
            label(out, figure.label(), row.column(0, row.width() - value - 0.3 * panelUnit), HPos.LEFT, panelUnit);
            out.text(figure.value(), row, HPos.RIGHT, font, Theme.colour(figure.tone()));
        }
    }

    private void counts(DisplayList out, Panel.Counts counts, Box box, double panelUnit) {
        label(out, counts.label(), box.row(0, LABEL * panelUnit), HPos.CENTER, panelUnit);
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

    private void callout(DisplayList out, Panel.Callout callout, Box box, double panelUnit) {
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

    private void label(DisplayList out, String label, Box box, HPos side, double panelUnit) {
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
}
