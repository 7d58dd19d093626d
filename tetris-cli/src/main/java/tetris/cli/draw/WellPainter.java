package tetris.cli.draw;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tetris.cli.draw.Brush.Scale;
import tetris.frontend.look.Ink;
import tetris.frontend.look.Layout;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Well;

/**
 * Draws one well with its walls and panels, as fully as the room allows. It gives up, in this order: the title, the
 * rows above the field, the top and bottom of the frame, the panels' own style, the width of a cell, and last its
 * height.
 */
record WellPainter(Brush brush, Well well, String title) {
    private static final int MIN_PANEL_WIDTH = 13;
    private static final int COMPACT_PANEL_WIDTH = 16;

    /** How much is drawn above and below the field, from the most to the least. */
    private enum Trim {
        WITH_TITLE,
        WITH_PEEK_ROWS,
        WITH_BORDER,
        BARE
    }

    /**
     * A painted well.
     *
     * @param fieldX the column of the middle of the field
     * @param fieldY the row of the middle of the field
     * @param freeX the column of the side whose panels leave more room under them
     * @param freeY the first row under those panels
     * @param freeColumns how wide something there can be without reaching the well
     * @param place where the field is
     */
    record Painted(Canvas canvas, int fieldX, int fieldY, int freeX, int freeY, int freeColumns, FieldPlace place) {}

    /**
     * The place of a field on a canvas.
     *
     * @param left the first column of its leftmost cells
     * @param bottom the row of its lowest cells
     */
    record FieldPlace(int left, int bottom, Scale scale) {}

    int minColumns() {
        return well.width() + 2 * wall().length() + 1 + MIN_PANEL_WIDTH;
    }

    int minRows() {
        return Scale.HALF.rows(well.height()) + 2;
    }

    Optional<Painted> paint(int columns, int rows) {
        for (Scale scale : Scale.values()) {
            for (Trim trim : Trim.values()) {
                if (scale.rows(well.height() + peek(trim)) + edges(trim) + (hasTitle(trim) ? 1 : 0) <= rows
                        && !(scale == Scale.HALF && trim == Trim.BARE)) {
                    Optional<Painted> painted = paint(scale, trim, columns, rows);
                    if (painted.isPresent()) {
                        return painted;
                    }
                    break;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Painted> paint(Scale scale, Trim trim, int columns, int rows) {
        int spare = columns - brush.columns(scale, well.width()) - 2 * wall().length();
        int top = hasTitle(trim) ? 1 : 0;
        Canvas field = new FieldPainter(brush, well, scale).paint(peek(trim));
        boolean inFrame = !isInMatch() && brush.look().layout().style() == Layout.Style.FRAMED;
        int panelRows = inFrame ? field.height() : rows - top;
        // A preview above the well may take the place of the lid.
        Canvas over = overEntry(scale, rows - top - field.height() - Math.min(1, edges(trim)));
        List<Panel> onRight = over.height() > 0 ? well.rightOfEntry() : well.right();
        Canvas left = column(well.left(), true, scale, panelRows);
        Canvas right = column(onRight, false, scale, panelRows);
        // Slim panels touch the right wall rather than give way.
        int gap = isInMatch() && span(left, 1) + span(right, 1) >= spare ? 0 : 1;
        int needed = span(left, 1) + span(right, inFrame ? wall().length() : gap);
        if (needed > spare || Math.max(left.height(), right.height()) > panelRows) {
            if (spare <= MIN_PANEL_WIDTH) {
                return Optional.empty();
            }
            inFrame = false;
            gap = 1;
            over = Canvas.none();
            left = Canvas.none();
            right = new PanelPainter(brush, Math.min(COMPACT_PANEL_WIDTH, spare - 1), Scale.HALF)
                    .column(allPanels(), rows - top);
        }
        Canvas walled = under(over, walled(field, inFrame ? right : Canvas.none(), trim), rows - top);
        Canvas body = Canvas.row(List.of(Canvas.row(List.of(left, walled), 1), inFrame ? Canvas.none() : right), gap);
        Canvas all = new Canvas(body.width(), Math.min(rows, top + body.height()));
        all.draw(0, top, body);
        int fieldX = span(left, 1) + wall().length() + field.width() / 2;
        all.text(Math.max(0, fieldX - TextWidth.width(title) / 2), 0, top == 0 ? "" : title, Inks.BOLD);
        int fieldY = top + walled.height() / 2;
        FieldPlace place = new FieldPlace(
                span(left, 1) + wall().length(), top + walled.height() - (trim == Trim.BARE ? 1 : 2), scale);
        if (!isInMatch() && left.width() >= right.width() && left.height() < right.height()) {
            return Optional.of(new Painted(all, fieldX, fieldY, 0, top + left.height(), left.width(), place));
        }
        int freeY = inFrame || right.width() == 0 ? all.height() : top + right.height();
        return Optional.of(
                new Painted(all, fieldX, fieldY, span(left, 1) + walled.width() + gap, freeY, columns, place));
    }

    private Canvas column(List<Panel> panels, boolean onLeft, Scale scale, int rows) {
        return isInMatch()
                ? new SlimPanelPainter(brush, scale, onLeft).column(panels, rows)
                : new PanelPainter(brush, 0, scale).column(panels, rows);
    }

    private boolean isInMatch() {
        return !well.owner().caption().isEmpty();
    }

    /** Returns the preview that goes above the well, as wide as the field; nothing if there is none or no room. */
    private Canvas overEntry(Scale scale, int rows) {
        Optional<Panel.Pieces> preview = well.overEntry().filter(pieces -> scale.rows(pieces.slotHeight()) <= rows);
        if (preview.isEmpty()) {
            return Canvas.none();
        }
        Panel.Pieces pieces = preview.get();
        Canvas canvas = new Canvas(brush.columns(scale, well.width()), scale.rows(pieces.slotHeight()));
        canvas.text(0, 0, pieces.label(), Inks.DIM);
        for (Picture picture : pieces.pictures()) {
            canvas.draw(brush.columns(scale, pieces.entryColumn().orElseThrow()), 0, brush.picture(picture, scale));
        }
        return canvas;
    }

    /** Returns the well under a preview, which covers its lid if both do not fit in some rows. */
    private Canvas under(Canvas preview, Canvas walled, int rows) {
        if (preview.height() == 0) {
            return walled;
        }
        Canvas canvas = new Canvas(walled.width(), Math.min(rows, preview.height() + walled.height()));
        canvas.draw(0, canvas.height() - walled.height(), walled);
        canvas.draw(wall().length(), 0, preview);
        return canvas;
    }

    /** Returns the panels of both sides for one column. Hold and next come first, since the bottom may be cut off. */
    private List<Panel> allPanels() {
        List<Panel> panels = new ArrayList<>(well.left());
        panels.addAll(well.right());
        panels.sort(Comparator.comparing(
                panel -> panel instanceof Panel.Pieces ? 0 : panel instanceof Panel.Figure ? 1 : 2));
        return panels;
    }

    private Canvas walled(Canvas field, Canvas panels, Trim trim) {
        WallEffects effects = new WallEffects(brush, well);
        Ink ink = effects.ink();
        int side = wall().length();
        int top = edges(trim) == 2 ? 1 : 0;
        Scale scale = field.height() < well.height() ? Scale.HALF : Scale.FULL;
        int open = field.height() - scale.rows(well.height());
        Canvas canvas = new Canvas(field.width() + 2 * side + span(panels, side), field.height() + edges(trim));
        for (int y = open; y < field.height(); y++) {
            boolean rising = (field.height() - y) * well.height() <= well.garbage() * (field.height() - open);
            canvas.text(0, top + y, rising ? "▌".repeat(side) : wall(), rising ? Inks.BAD : ink);
            canvas.text(side + field.width(), top + y, wall(), ink);
            canvas.text(canvas.width() - side, top + y, wall(), ink);
        }
        effects.mark(canvas, top + field.height(), side + field.width(), scale);
        canvas.draw(side, top, field);
        canvas.draw(2 * side + field.width(), top + (panels.height() < field.height() ? 1 : 0), panels);
        if (top > 0) {
            brush.edge(canvas, 0, 0, ink);
        }
        if (trim != Trim.BARE) {
            brush.edge(canvas, canvas.height() - 1, 2, ink);
        }
        canvas.text(
                side + (canvas.width() > 20 ? 1 : 0),
                trim == Trim.BARE ? 0 : canvas.height() - 1,
                TextWidth.shortened(well.edge(), canvas.width() - 2 * side - (canvas.width() > 20 ? 1 : 0)),
                Ink.PLAIN);
        if (isInMatch()) {
            canvas.centred(
                    trim == Trim.BARE ? 0 : canvas.height() - 1,
                    " " + TextWidth.shortened(well.owner().caption(), field.width() - 2) + " ",
                    Inks.BOLD);
        }
        return canvas;
    }

    private boolean hasTitle(Trim trim) {
        return trim == Trim.WITH_TITLE && brush.look().layout().titled();
    }

    private int peek(Trim trim) {
        return trim.compareTo(Trim.WITH_PEEK_ROWS) <= 0 ? well.peek() : 0;
    }

    private int edges(Trim trim) {
        return trim == Trim.BARE ? 0 : peek(trim) > 0 ? 1 : 2;
    }

    private String wall() {
        return brush.look().frame().down();
    }

    /** Returns the columns that a part takes with its gap, if it is there at all. */
    private static int span(Canvas part, int gap) {
        return part.width() == 0 ? 0 : part.width() + gap;
    }
}
