package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Tone;
import tetris.frontend.view.Well;

/** Draws a field and all that is on it. */
record WellPainter(Theme theme, DisplayList out, FieldGrid grid) {
    /** A banner this short is a countdown. */
    private static final int SHORT_BANNER = 1;

    private static final Color GRID = Color.web("#9db0ff");

    /** In a match the garbage meter shows even while it is empty. */
    void draw(Well well, boolean inMatch) {
        Border border = new Border(theme, grid.cell());
        out.layer();
        background(well, border);
        out.layer();
        well.effects().forEach(effect -> new EffectPainter(theme, out, grid, effect).draw());
        out.layer();
        if (inMatch || well.garbage() > 0) {
            meter(well, border);
        }
        out.layer();
        boolean lost = well.banner().filter(banner -> banner.tone() == Tone.BAD).isPresent();
        for (Tile tile : well.tiles()) {
            if (tile.kind() == Tile.Kind.LOCKED) {
                tile(tile, lost && theme.modern ? Tile.Kind.SPENT : tile.kind());
            }
        }
        out.layer();
        for (Tile tile : well.tiles()) {
            if (tile.kind() != Tile.Kind.LOCKED) {
                tile(tile, tile.kind());
            }
        }
        out.layer();
        edge(well.edge(), border);
        well.banner().ifPresent(this::banner);
    }

    private void tile(Tile tile, Tile.Kind kind) {
        theme.blocks.tile(out, tile, kind, grid.square(tile.x(), tile.y()));
    }

    private void background(Well well, Border border) {
        Box field = grid.box();
        double wall = border.thickness() - 1;
        boolean lid = well.peek() == 0;
        Box ground = field.inset(-wall).below(lid ? 0 : wall);
        out.fill(ground, theme.well, lid ? theme.radius(wall) : 0);
        if (!lid) {
            double above = well.peek() * grid.cell();
            out.fill(
                    ground.row(-above, above),
                    Theme.gradient(Theme.alpha(theme.well, 0), Theme.alpha(theme.well, 0.85)));
        }
        if (well.grid() && !theme.look.cells().grid().isBlank()) {
            // The lines fall in the one-pixel gaps between blocks.
            Color line = Theme.alpha(GRID, theme.modern ? 0.09 : 0.14);
            for (int x = 1; x < well.width(); x++) {
                out.fill(field.column(x * grid.cell() - 1, 1), line);
            }
            for (int y = lid ? 1 : 0; y < well.height(); y++) {
                out.fill(field.row(y * grid.cell() - 1, 1), line);
            }
        }
        border.around(out, field, lid);
    }

    private void meter(Well well, Border border) {
        double cell = grid.cell();
        Box track = grid.box().column(-border.thickness() - 0.42 * cell, 0.32 * cell);
        out.fill(track, Theme.alpha(Color.BLACK, 0.45), theme.radius(0.1 * cell));
        for (int row = 0; row < Math.min(well.garbage(), well.height()); row++) {
            out.fill(track.row(track.height() - (row + 1) * cell, cell - 1), Theme.BAD, theme.radius(0.1 * cell));
        }
    }

    private void edge(String text, Border border) {
        if (!text.isEmpty()) {
            Font font = theme.font(0.72 * grid.cell());
            Box floor = grid.box().row(grid.box().height() + border.thickness(), 0);
            Box plate = floor.centred(Math.min(floor.width(), theme.width(text, font) + grid.cell()), grid.cell());
            out.fill(plate.below(plate.height() / 2 - border.thickness()), theme.well);
            out.text(text, plate.row(0.15 * grid.cell(), plate.height()), HPos.CENTER, font, Theme.TEXT);
        }
    }

    private void banner(Well.Banner banner) {
        Box field = grid.box();
        double size = Math.min(field.width() / 8, 1.6 * theme.unit);
        if (banner.text().length() <= SHORT_BANNER) {
            Box disc = field.centred(3.6 * size, 3.6 * size);
            out.fill(disc, Theme.alpha(theme.well, 0.85), theme.radius(1.8 * size));
            out.outline(disc, theme.accent, theme.radius(1.8 * size), 0.1 * size);
            out.text(banner.text(), disc, HPos.CENTER, theme.bold(2.1 * size), Theme.TEXT);
            return;
        }
        Color colour = Theme.colour(banner.tone());
        Box band = field.centred(field.width(), 2.4 * size);
        out.fill(band, Theme.alpha(theme.well, 0.9));
        for (Box rule : List.of(band.row(0, size / 14), band.lastRow(size / 14))) {
            out.fill(rule, colour);
        }
        out.text(banner.text(), band.inset(size / 2, 0), HPos.CENTER, theme.bold(size), colour);
    }
}
