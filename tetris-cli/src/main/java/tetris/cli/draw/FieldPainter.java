package tetris.cli.draw;

import java.util.List;
import tetris.cli.draw.Brush.Scale;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Well;

/** Draws what is between a well's walls. */
record FieldPainter(Brush brush, Well well, Scale scale) {
    /** Draws the field, and {@code peek} rows of the spawn area above it. */
    Canvas paint(int peek) {
        Canvas canvas = new Canvas(brush.columns(scale, well.width()), scale.rows(well.height() + peek));
        if (scale != Scale.HALF) {
            String grid = brush.look().cells().grid();
            String row = (scale == Scale.FULL ? grid : grid.substring(grid.length() - 1)).repeat(well.width());
            for (int y = peek; y < canvas.height() && well.grid() && !grid.isBlank(); y++) {
                canvas.text(0, y, row, Inks.DIM);
            }
            well.effects().forEach(new EffectPainter(brush, canvas, well, scale)::draw);
        }
        brush.tiles(canvas, well.tiles(), scale);
        well.banner().ifPresent(banner -> {
            List<String> lines = TextWidth.wrapped(banner.text(), canvas.width() - 2);
            for (int i = 0; i < lines.size(); i++) {
                String line = lines.get(i);
                String margin = " ".repeat(Math.max(0, (canvas.width() - TextWidth.width(line)) / 2));
                Ink ink = Inks.of(banner.tone()).with(Ink.Weight.INVERSE);
                canvas.text(
                        0,
                        (canvas.height() - lines.size()) / 2 + i,
                        TextWidth.padded(margin + line, canvas.width()),
                        ink);
            }
        });
        return canvas;
    }
}
