package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import tetris.frontend.look.Layout;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Panel;

/**
 * The panels on one side of a well. Sizes are in a measure that is about one cell of a usual field.
 *
 * @param hints listed under the panels
 * @param wellSide the side of it that the well is on
 */
record Column(Theme theme, List<Panel> panels, List<Hint> hints, HPos wellSide) {
    private static final double LABEL = 1.05;
    private static final double PREVIEW_CELL = 0.82;
    private static final double BORDER_CELL = 0.7;
    private static final double COUNT = 1.9;
    private static final double HINT = 1.05;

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

    void draw(Pen pen, Box column, double measure, Border wellBorder) {
        if (width() == 0) {
            return;
        }
        boolean framed = style() == Layout.Style.FRAMED;
        double toWell = (framed ? 0 : 0.7) * measure;
        Box box = column.column(wellSide == HPos.LEFT ? toWell : 0, column.width() - toWell);
        if (framed) {
            double wall = wellBorder.thickness();
            box = box.column(wellSide == HPos.LEFT ? 0 : wall, box.width() - wall)
                    .inset(0, wall);
            pen.layer();
            wellBorder.around(pen, box, true);
            box = box.below(measure / 2);
        }
        double spare = column.height() - height() * measure;
        for (Panel panel : panels) {
            double height = (contentHeight(panel) + 2 * padding(panel)) * measure;
            pen.layer();
            Box inside = surround(pen, panel, box.row(0, height), measure);
            pen.layer();
            content(pen, panel, inside, measure);
            // What follows a callout stands on the well's floor.
            boolean stretches = panel instanceof Panel.Callout && style() == Layout.Style.MODERN;
            box = box.below(height + gap() * measure + (stretches ? spare : 0));
            spare = stretches ? 0 : spare;
        }
        pen.layer();
        for (int i = 0; i < hints.size(); i++) {
            new HintBar(theme, pen).hint(hints.get(i), box.row(i * HINT * measure, HINT * measure), 0.55 * measure);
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
        } else if (panel instanceof Panel.Figure) {
            return hasFiguresInLine() ? 1.05 : style() == Layout.Style.MODERN ? 1.6 : 1.85;
        } else if (panel instanceof Panel.Counts counts) {
            return LABEL + counts.counts().size() * COUNT;
        }
        return panel instanceof Panel.Callout ? Panel.Callout.LINES * 0.85 : 0.8;
    }

    private static double slot(Panel.Pieces pieces) {
        return pieces.slotHeight() * PREVIEW_CELL + 0.85;
    }

    /** Draws a panel's box if it has one, and returns the room inside. */
    private Box surround(Pen pen, Panel panel, Box box, double measure) {
        if (isBoxed(panel) && style() == Layout.Style.MODERN && theme.sleek) {
            theme.card(pen, box);
        } else if (isBoxed(panel)) {
            Border border = new Border(theme, BORDER_CELL * measure);
            pen.fill(box.inset(1), theme.well, theme.radius(0.2 * measure));
            border.around(pen, box.inset(border.thickness()), true);
        }
        return box.inset(1.2 * padding(panel) * measure, padding(panel) * measure);
    }

    private void content(Pen pen, Panel panel, Box box, double measure) {
        if (panel instanceof Panel.Pieces pieces) {
            pieces(pen, pieces, box, measure);
        } else if (panel instanceof Panel.Figure figure) {
            figure(pen, figure, box, measure);
        } else if (panel instanceof Panel.Counts counts) {
            counts(pen, counts, box, measure);
        } else if (panel instanceof Panel.Callout callout) {
            callout(pen, callout, box, measure);
        } else {
            boolean solid = style() == Layout.Style.FRAMED;
            pen.fill(
                    solid ? box : box.centred(box.width(), 1),
                    Theme.colour(theme.look.frame().colour()));
        }
    }

    private void pieces(Pen pen, Panel.Pieces pieces, Box box, double measure) {
        label(pen, pieces.label(), box.row(0, LABEL * measure), HPos.CENTER, measure);
        Box slots = box.below(LABEL * measure);
        if (style() == Layout.Style.STARRED) {
            for (Box stars : List.of(slots.row(0, 0.6 * measure), slots.lastRow(0.6 * measure))) {
                pen.text("*".repeat(16), stars, HPos.CENTER, theme.bold(0.78 * measure), theme.accent);
            }
            slots = slots.inset(0, 0.6 * measure);
        }
        double height = slots.height() / pieces.slots();
        double cell = Math.min(PREVIEW_CELL * measure, slots.width() / pieces.slotWidth());
        for (int i = 0; i < pieces.pictures().size(); i++) {
            theme.blocks.picture(pen, pieces.pictures().get(i), slots.row(i * height, height), cell);
        }
    }

    private void figure(Pen pen, Panel.Figure figure, Box box, double measure) {
        Color colour = Theme.colour(figure.tone());
        boolean labelAlone = figure.value().isEmpty();
        if (hasFiguresInLine() && !labelAlone) {
            pen.text(figure.label() + ": " + figure.value(), box, HPos.LEFT, theme.font(0.74 * measure), colour);
            return;
        }
        label(pen, labelAlone ? "" : figure.label(), box.row(0, 0.4 * box.height()), textSide(), measure);
        String large = labelAlone ? figure.label() : figure.value();
        pen.text(large, box.below(0.38 * box.height()), textSide(), theme.bold(0.55 * box.height()), colour);
    }

    private void counts(Pen pen, Panel.Counts counts, Box box, double measure) {
        label(pen, counts.label(), box.row(0, LABEL * measure), HPos.CENTER, measure);
        for (int i = 0; i < counts.counts().size(); i++) {
            Panel.Count count = counts.counts().get(i);
            Box row = box.row((LABEL + i * COUNT) * measure, COUNT * measure);
            theme.blocks.picture(pen, count.piece(), row.column(0, 0.55 * row.width()), 0.66 * measure);
            pen.text(
                    Integer.toString(count.count()),
                    row.lastColumn(0.4 * row.width()).inset(0.1 * measure, 0),
                    HPos.RIGHT,
                    theme.bold(0.85 * measure),
                    Theme.TEXT);
        }
    }

    private void callout(Pen pen, Panel.Callout callout, Box box, double measure) {
        double height = box.height() / Panel.Callout.LINES;
        for (int i = 0; i < callout.lines().size(); i++) {
            pen.text(
                    callout.lines().get(i),
                    box.row((i + 0.15) * height, height),
                    textSide(),
                    theme.bold((i == 0 ? 0.8 : 0.62) * measure),
                    i == 0 ? Theme.colour(callout.tone()) : Theme.GOLD);
        }
    }

    private void label(Pen pen, String label, Box box, HPos side, double measure) {
        pen.text(
                theme.caption(label),
                box,
                side,
                theme.bold((style() == Layout.Style.MODERN ? 0.45 : 0.58) * measure),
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
