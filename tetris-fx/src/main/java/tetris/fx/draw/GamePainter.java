package tetris.fx.draw;

import java.util.List;
import java.util.Optional;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import tetris.frontend.input.Gesture;
import tetris.frontend.look.Layout;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Well;

/** Lays out a game: its wells side by side, each between its columns of panels. */
record GamePainter(Theme theme, DisplayList out, Scroll scroll) {
    /** Panels are sized as if beside a field no larger than this, so that they stay legible beside a huge one. */
    private static final int STANDARD_COLUMNS = 10;

    private static final int STANDARD_ROWS = 22;

    /** The largest size of a cell in a small field, in {@link PanelColumn}'s units. */
    private static final double MAX_CELL = 1.6;

    private static final double BETWEEN_WELLS = 1.2;

    /** The height of the name under a well, in cells. */
    private static final double CAPTION = 1.9;

    /** The width of the review's chart, in the theme's units. */
    private static final double CHART = 15.5;

    /** Returns whether the hints found a place among the panels. */
    boolean draw(GameView game, List<Hint> hints, Box whole) {
        double unit = theme.unit;
        Layout layout = theme.look.layout();
        Box area = whole.inset(unit / 2, 0).below(0.6 * unit);
        if (layout.titled()) {
            out.text(game.title(), area.row(0, 1.8 * unit), HPos.CENTER, theme.bold(1.15 * unit), Theme.TEXT);
            area = area.below(1.8 * unit);
        }
        if (game.timeline().isPresent()) {
            timeline(game.timeline().get(), area.lastRow(2.3 * unit));
            area = area.row(0, area.height() - 2.5 * unit);
        }
        if (game.chart().isPresent()) {
            area = area.centred(Math.min(area.width(), 38.5 * unit), area.height());
            Box card = area.lastColumn(CHART * unit).centred(CHART * unit, 20 * unit);
            new GraphPainter(theme, out).chart(game.chart().get(), card);
            area = area.column(0, area.width() - (CHART + 0.5) * unit);
        }
        if (game.toolbox().isPresent()) {
            area = area.centred(Math.min(area.width(), 41 * unit), area.height());
            new ToolboxPainter(theme, out, game.toolbox().get()).draw(area.lastColumn(ToolboxPainter.WIDTH * unit));
            area = area.column(0, area.width() - (ToolboxPainter.WIDTH + 0.5) * unit);
        }
        boolean listsHints = layout.style() == Layout.Style.STARRED
                && game.wells().size() == 1
                && game.timeline().isEmpty()
                && game.toolbox().isEmpty();
        wells(game.wells(), listsHints ? hints : List.of(), area);
        out.paintable = out.paintable.filter(field -> game.toolbox().isPresent());
        out.layer();
        if (game.dialog().isPresent()) {
            out.fill(theme.window, Theme.alpha(Color.BLACK, 0.45));
            new MenuPainter(theme, out, scroll).dialog(game.dialog().get(), whole);
        }
        return listsHints;
    }

    private void wells(List<Well> wells, List<Hint> hints, Box area) {
        double border = 2 * Border.thickness(theme.look.frame());
        double sides = 0;
        double standardAcross = 0;
        double across = 0;
        double panels = 1;
        double peek = 0;
        double down = 0;
        for (Well well : wells) {
            PanelColumn left = PanelColumn.of(theme, well.left(), List.of(), HPos.RIGHT);
            PanelColumn right = PanelColumn.of(theme, well.rightOfEntry(), hints, HPos.LEFT);
            sides += left.width() + right.width();
            standardAcross += Math.min(well.width(), STANDARD_COLUMNS) + border;
            across += well.width() + border;
            panels = Math.max(panels, Math.max(left.height(), right.height()));
            peek = Math.max(peek, above(well) + below(well));
            down = Math.max(down, well.height() + above(well) + below(well) + border);
        }
        sides += BETWEEN_WELLS * (wells.size() - 1);
        double panelUnit = Math.min(
                area.height() / Math.max(STANDARD_ROWS, panels + peek), area.width() / (sides + standardAcross));
        double fitting = Math.min((area.width() - sides * panelUnit) / across, area.height() / down);
        double cell = Math.max(1, Math.floor(Math.min(fitting, MAX_CELL * panelUnit)));

        // Rounding cells down to whole pixels shortens the well, so the panels shrink with it and end level with its
        // floor.
        panelUnit = Math.min(panelUnit, Math.max(cell * (down - peek) / panels, 0.85 * panelUnit));

        double x = area.centreX() - (sides * panelUnit + across * cell) / 2;
        for (Well well : wells) {
            x = well(well, hints, new Box(x, area.y(), 0, area.height()), panelUnit, cell, wells.size() > 1)
                    + BETWEEN_WELLS * panelUnit;
        }
    }

    /** Draws a well and its panels, starting at the left edge of a box. Returns the x of their right edge. */
    private double well(Well well, List<Hint> hints, Box from, double panelUnit, double cell, boolean inMatch) {
        PanelColumn left = PanelColumn.of(theme, well.left(), List.of(), HPos.RIGHT);
        PanelColumn right = PanelColumn.of(theme, well.rightOfEntry(), hints, HPos.LEFT);
        Border border = new Border(theme, cell);
        double wall = border.thickness();
        double lid = well.peek() > 0 ? 0 : wall;
        double framed = lid + well.height() * cell + wall;
        double height = Math.max(framed, Math.max(left.height(), right.height()) * panelUnit);
        double top = Math.rint(from.centreY() - (height - (above(well) - below(well)) * cell) / 2);
        Box field = new Box(
                Math.rint(from.x() + left.width() * panelUnit + wall),
                top + lid,
                well.width() * cell,
                well.height() * cell);
        double leftWidth = left.width() * panelUnit;
        left.draw(out, new Box(field.x() - wall - leftWidth, top, leftWidth, height), panelUnit, border);
        right.draw(out, new Box(field.right() + wall, top, right.width() * panelUnit, height), panelUnit, border);
        FieldGrid grid = new FieldGrid(field, cell);
        out.paintable = Optional.of(grid);
        new WellPainter(theme, out, grid).draw(well, inMatch);
        out.layer();
        well.overEntry()
                .ifPresent(preview ->
                        overEntry(preview, field.row(-lid - above(well) * cell, above(well) * cell), cell));
        caption(well.owner(), field.row(field.height() + wall, CAPTION * cell), cell);
        return field.right() + wall + right.width() * panelUnit;
    }

    /** Returns the cells of room above a well, for the rows in which pieces spawn and for a preview. */
    private static double above(Well well) {
        return well.peek()
                + well.overEntry().map(preview -> preview.slotHeight() + 0.3).orElse(0.0);
    }

    /** Returns the cells of room under a well, for its owner's name or the text in its edge. */
    private static double below(Well well) {
        return !well.owner().caption().isEmpty() ? CAPTION : well.edge().isEmpty() ? 0 : 0.6;
    }

    private void overEntry(Panel.Pieces preview, Box box, double cell) {
        out.text(theme.caption(preview.label()), box.row(0, cell), HPos.LEFT, theme.bold(0.58 * cell), Theme.MUTED);
        for (Picture picture : preview.pictures()) {
            Box place = box.column(preview.entryColumn().orElseThrow() * cell, picture.width() * cell);
            theme.blocks.picture(out, picture, place.row(0, picture.height() * cell), cell);
        }
    }

    private void caption(Well.Owner owner, Box box, double cell) {
        if (!owner.caption().isEmpty()) {
            Box plate = box.below(0.35 * cell);
            out.fill(plate, Theme.alpha(owner.local() ? theme.accent : Theme.BAD, 0.2), theme.radius(0.25 * cell));
            out.text(owner.caption(), plate.inset(0.3 * cell, 0), HPos.CENTER, theme.bold(0.85 * cell), Theme.TEXT);
        }
    }

    private void timeline(GameView.Timeline timeline, Box strip) {
        double unit = theme.unit;
        Box reach = strip.row(0, 1.2 * unit).centred(30 * unit, 1.2 * unit);
        Box track = reach.centred(reach.width(), 0.26 * unit);
        double played = Math.rint(track.width() * timeline.fraction());
        out.layer();
        out.fill(track, theme.rim, theme.radius(0.13 * unit));
        out.fill(track.column(0, played), theme.accent, theme.radius(0.13 * unit));
        out.fill(track.column(played, 0).centred(0.7 * unit, 0.7 * unit), Theme.TEXT, theme.radius(0.35 * unit));
        out.targets.add(new DisplayList.Target(reach, Gesture.Seek::new));
        out.layer();
        out.text(timeline.status(), strip.below(1.2 * unit), HPos.CENTER, theme.font(0.68 * unit), Theme.TEXT);
    }
}
