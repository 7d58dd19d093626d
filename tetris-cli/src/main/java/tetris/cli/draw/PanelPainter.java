package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import tetris.cli.draw.Brush.Scale;
import tetris.frontend.look.Ink;
import tetris.frontend.look.Layout;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Picture;

/**
 * Draws a column of panels.
 *
 * @param compactWidth 0 for the look's own style; otherwise the width of a compact column, which has no boxes
 * @param scale that of the pieces
 */
record PanelPainter(Brush brush, int compactWidth, Scale scale) {
    private static final int FIGURE_WIDTH = 18;
    private static final int FRAMED_WIDTH = 14;

    /** The height of a standard well with its border. A column of boxes should not reach below it. */
    private static final int WELL_ROWS = 22;

    /** Gathers the lesser figures, leaves out gaps, and then the last previews, to fit a height. It may still be too tall. */
    Canvas column(List<Panel> panels, int rows) {
        if (style() == Layout.Style.BOXED) {
            Canvas apart = stack(panels, Integer.MAX_VALUE);
            return apart.height() <= Math.min(rows, WELL_ROWS) ? apart : stack(Panel.Table.gather(panels), rows);
        }
        return stack(style() == Layout.Style.MODERN ? Panel.Table.gather(panels) : panels, rows);
    }

    private Canvas stack(List<Panel> panels, int rows) {
        int slots = 1;
        int width = 0;
        for (Panel panel : panels) {
            slots = Math.max(slots, panel instanceof Panel.Pieces pieces ? pieces.slots() : 1);
            width = Math.max(width, compactWidth > 0 ? compactWidth : width(panel));
        }
        while (true) {
            List<Canvas> parts = new ArrayList<>();
            int height = 0;
            for (Panel panel : panels) {
                parts.add(paint(panel, width, slots));
                height += parts.get(parts.size() - 1).height();
            }
            if (height <= rows || compactWidth > 0 || slots-- == 1) {
                return Canvas.column(parts, hasGaps() && height + parts.size() - 1 <= rows ? 1 : 0);
            }
        }
    }

    private Layout.Style style() {
        return brush.look().layout().style();
    }

    private boolean hasGaps() {
        return compactWidth == 0 && (style() == Layout.Style.FRAMED || style() == Layout.Style.MODERN);
    }

    private boolean hasBoxes(Panel panel) {
        return compactWidth == 0
                && switch (style()) {
                    case BOXED, PLAIN_BOXES -> true;
                    case MODERN -> panel instanceof Panel.Pieces;
                    case FRAMED, STARRED -> false;
                };
    }

    private int width(Panel panel) {
        if (panel instanceof Panel.Pieces pieces) {
            return Math.max(brush.columns(Scale.FULL, pieces.slotWidth()), TextWidth.width(pieces.label())) + 4;
        }
        if (style() == Layout.Style.BOXED) {
            // Six large digits fit inside the box.
            return FIGURE_WIDTH + 2;
        }
        return style() == Layout.Style.FRAMED && !(panel instanceof Panel.Callout) ? FRAMED_WIDTH : FIGURE_WIDTH;
    }

    private Canvas paint(Panel panel, int width, int slots) {
        int inner = hasBoxes(panel) ? width - 2 : width;
        if (panel instanceof Panel.Pieces pieces) {
            int wanted = style() == Layout.Style.MODERN && compactWidth == 0 ? width(pieces) - 2 : inner;
            return labelled(panel, pieces.label(), pieces(pieces, wanted, Math.min(slots, pieces.slots())));
        } else if (panel instanceof Panel.Counts counts) {
            return compactWidth > 0 ? Canvas.none() : labelled(panel, counts.label(), counts(counts, inner));
        } else if (panel instanceof Panel.Figure figure) {
            return figure.headline() && compactWidth == 0 ? headline(figure, inner) : figure(figure, inner);
        } else if (panel instanceof Panel.Table table) {
            return compactWidth > 0 && !table.label().isEmpty() ? Canvas.none() : table(table, inner);
        } else if (panel instanceof Panel.Callout callout) {
            Canvas canvas = new Canvas(width, callout.height());
            for (int y = 0; y < callout.lines().size(); y++) {
                String line = callout.lines().get(y);
                canvas.centred(
                        y, TextWidth.width(line) > width ? line.replace("  ", " ") : line, Inks.of(callout.tone()));
            }
            return canvas;
        } else if (panel instanceof Panel.Divider) {
            return Canvas.of(brush.look().frame().across().repeat(width), brush.frameInk());
        }
        throw new AssertionError("unhandled panel: " + panel);
    }

    private Canvas labelled(Panel panel, String label, Canvas inside) {
        if (hasBoxes(panel)) {
            return brush.boxed(inside, label, brush.frameInk());
        }
        Canvas stars = style() == Layout.Style.STARRED && compactWidth == 0
                ? Canvas.of("*".repeat(inside.width()), Inks.ALERT)
                : Canvas.none();
        return Canvas.column(
                List.of(Canvas.of(TextWidth.cut(label, inside.width()), Ink.PLAIN), stars, inside, stars), 0);
    }

    Canvas pieces(Panel.Pieces pieces, int width, int slots) {
        int slotRows = scale.rows(pieces.slotHeight());
        // Half-size pieces go up to three to a line.
        int perLine =
                compactWidth > 0 ? Math.max(1, Math.min(Math.min(slots, 3), width / (pieces.slotWidth() + 1))) : 1;
        int lines = (slots + perLine - 1) / perLine;
        Canvas canvas = new Canvas(width, lines * (slotRows + 1) - 1);
        for (int i = 0; i < Math.min(slots, pieces.pictures().size()); i++) {
            Picture picture = pieces.pictures().get(i);
            Canvas slot = brush.picture(picture, scale).within(width / perLine, slotRows);
            canvas.draw(i % perLine * slot.width(), i / perLine * (slotRows + 1), slot);
        }
        return canvas;
    }

    private Canvas counts(Panel.Counts counts, int width) {
        List<Canvas> lines = new ArrayList<>();
        for (Panel.Count count : counts.counts()) {
            Canvas piece = brush.picture(count.piece(), Scale.HALF);
            Canvas line = new Canvas(width, piece.height());
            String number = Integer.toString(count.count());
            line.draw(3, 0, piece);
            line.text(
                    width - 3 - Math.max(3, number.length()),
                    0,
                    "0".repeat(Math.max(0, 3 - number.length())) + number,
                    Inks.BOLD);
            lines.add(line);
        }
        return Canvas.column(lines, 1);
    }

    private Canvas headline(Panel.Figure figure, int width) {
        Canvas value = HeadlinePainter.paint(brush, figure, width);
        if (hasBoxes(figure)) {
            return brush.boxed(value.within(width, value.height()), figure.label(), brush.frameInk());
        }
        Canvas canvas = new Canvas(width, 1 + value.height());
        canvas.text(Math.max(0, width - TextWidth.width(figure.label())), 0, figure.label(), Inks.ACCENT);
        canvas.draw(width - value.width(), 1, value);
        return canvas;
    }

    private Canvas table(Panel.Table table, int width) {
        Canvas lines = new Canvas(width, table.rows().size());
        for (int y = 0; y < table.rows().size(); y++) {
            Panel.Figure row = table.rows().get(y);
            lines.draw(0, y, line(row, row.label(), width));
        }
        return hasBoxes(table) || !table.label().isEmpty() ? labelled(table, table.label(), lines) : lines;
    }

    private Canvas figure(Panel.Figure figure, int width) {
        boolean labelInBorder = hasBoxes(figure) && style() == Layout.Style.BOXED;
        Canvas line = line(
                figure, labelInBorder ? "" : figure.label() + (style() == Layout.Style.PLAIN_BOXES ? ":" : ""), width);
        return hasBoxes(figure) ? brush.boxed(line, labelInBorder ? figure.label() : "", brush.frameInk()) : line;
    }

    private Canvas line(Panel.Figure figure, String label, int width) {
        int margin = hasBoxes(figure) || style() == Layout.Style.FRAMED ? 1 : 0;
        int valueAt = width - margin - TextWidth.width(figure.value());
        Canvas line = new Canvas(width, 1);
        line.text(margin, 0, TextWidth.cut(label, valueAt - margin - 1), Ink.PLAIN);
        line.text(
                style() == Layout.Style.PLAIN_BOXES ? Math.min(valueAt, margin + TextWidth.width(label) + 1) : valueAt,
                0,
                figure.value(),
                Inks.of(figure.tone()));
        return line;
    }
}
