package tetris.cli.draw;

import java.util.List;
import tetris.cli.draw.Brush.Scale;
import tetris.core.board.Cell;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Tile;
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
                canvas.text(0, y, row, Pen.DIM);
            }
            effects(canvas, Effect.Kind.TRAIL);
        }
        brush.tiles(canvas, well.tiles(), scale);
        if (scale != Scale.HALF && !well.effects().isEmpty()) {
            effects(canvas, Effect.Kind.SPIN);
            effects(canvas, Effect.Kind.CLEAR);
            brush.tiles(
                    canvas,
                    well.tiles().stream()
                            .filter(tile -> tile.kind() == Tile.Kind.ACTIVE)
                            .toList(),
                    scale);
        }
        well.banner().ifPresent(banner -> {
            List<String> lines = TextWidth.wrapped(banner.text(), canvas.width() - 2);
            for (int i = 0; i < lines.size(); i++) {
                String line = lines.get(i);
                String margin = " ".repeat(Math.max(0, (canvas.width() - TextWidth.width(line)) / 2));
                Pen pen = Pen.of(banner.tone()).with(Pen.Weight.INVERSE);
                canvas.text(
                        0,
                        (canvas.height() - lines.size()) / 2 + i,
                        TextWidth.padded(margin + line, canvas.width()),
                        pen);
            }
        });
        return canvas;
    }

    private void effects(Canvas canvas, Effect.Kind kind) {
        for (Effect effect : well.effects()) {
            for (Cell cell : effect.kind() == kind ? effect.cells() : List.<Cell>of()) {
                // A clear opens from the middle outward.
                double fromMiddle = Math.abs((2.0 * cell.x() + 1) / well.width() - 1);
                if (kind == Effect.Kind.TRAIL) {
                    brush.cell(
                            canvas,
                            cell.x(),
                            cell.y(),
                            effect.progress() < 0.5 ? ":" : "·",
                            Pen.of(effect.colour()),
                            scale);
                } else if (kind == Effect.Kind.SPIN || fromMiddle >= effect.progress()) {
                    brush.cell(
                            canvas,
                            cell.x(),
                            cell.y(),
                            "▒",
                            kind == Effect.Kind.SPIN ? Pen.of(effect.colour()) : Pen.BOLD,
                            scale);
                }
            }
        }
    }
}
