package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import tetris.frontend.look.Layout;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Panel;

/**
 * Stacks and frames the panels on one side of a well. Sizes are in panel units; one is about a cell of a 10 by 20 field.
 *
 * @param hints listed under the panels
 * @param wellSide the side of this column that the well is on
 */
record PanelColumn(Theme theme, List<Panel> panels, List<Hint> hints, HPos wellSide) {
    private static final double BORDER_CELL = 0.7;
    private static final double HINT = 1.05;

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
            height += PanelPainter.height(panel, style()) + 2 * padding(panel) + gap();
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
            double height = (PanelPainter.height(panel, style()) + 2 * padding(panel)) * panelUnit;
            out.layer();
            Box inside = surround(out, panel, box.row(0, height), panelUnit);
            out.layer();
            new PanelPainter(theme, out, panelUnit, wellSide).draw(panel, inside);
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

    private double padding(Panel panel) {
        return isBoxed(panel) ? 0.15 + BORDER_CELL * Border.thickness(theme.look.frame()) : 0;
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
}
