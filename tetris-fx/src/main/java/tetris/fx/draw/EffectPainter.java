package tetris.fx.draw;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import javafx.scene.paint.Color;
import tetris.core.board.Cell;
import tetris.frontend.view.Effect;

/**
 * Draws effects such as line clears. Each picture follows from its effect's progress alone, so the frame rate changes nothing.
 *
 * @param rows how many rows are visible
 */
record EffectPainter(DisplayList out, Grid grid, int rows) {
    private static final int SPARKS_A_ROW = 6;
    private static final int CONFETTI = 48;

    void draw(Effect effect) {
        List<Cell> cells =
                effect.cells().stream().filter(cell -> cell.y() < rows).toList();
        Color colour = Theme.colour(effect.colour());
        double progress = effect.progress();
        switch (effect.kind()) {
            case CLEAR -> cells.stream().mapToInt(Cell::y).distinct().forEach(y -> clear(y, colour, progress));
            case TRAIL -> trail(cells, colour, progress);
            case LOCK -> cells.forEach(cell -> out.fill(square(cell), Theme.alpha(Color.WHITE, 0.6 * (1 - progress))));
            case SPIN -> spin(cells, colour, progress);
            case LEVEL_UP -> sweep(Theme.GOLD, progress);
            case LOST -> out.fill(grid.box(), Theme.alpha(Theme.BAD, 0.35 * (1 - easeOut(progress))));
            case WON -> confetti(progress);
        }
    }

    /** The row flashes, thins to a line and throws sparks. */
    private void clear(int y, Color colour, double progress) {
        double cell = grid.cell();
        Box row = grid.box().row(grid.square(0, y).y() - grid.box().y(), cell);
        Color glow = Color.WHITE.interpolate(colour, progress);
        out.fill(row.centred(row.width(), cell * (1 - easeOut(progress))), Theme.alpha(glow, 0.9 - 0.5 * progress));
        SplittableRandom random = new SplittableRandom(y);
        for (int i = 0; i < SPARKS_A_ROW; i++) {
            double from = random.nextDouble();
            double x = row.x() + from * row.width() + (from - 0.5) * 3 * cell * easeOut(progress);
            double rise = random.nextDouble(-0.5, 2.5) * cell * easeOut(progress);
            spark(x, row.centreY() - rise, 0.3 * cell * (1 - progress), glow);
        }
    }

    private void trail(List<Cell> cells, Color colour, double progress) {
        Map<Integer, Box> streaks = new TreeMap<>();
        for (Cell cell : cells) {
            streaks.merge(cell.x(), square(cell), Box::span);
        }
        for (Box streak : streaks.values()) {
            out.fill(
                    streak.below(streak.height() * progress * 0.7),
                    Theme.gradient(Theme.alpha(colour, 0), Theme.alpha(colour, 0.45 * (1 - progress))));
        }
    }

    private void spin(List<Cell> cells, Color colour, double progress) {
        cells.stream().map(this::square).reduce(Box::span).ifPresent(piece -> {
            double size = grid.cell() * (2.5 + 3 * easeOut(progress));
            Color ring = Theme.alpha(colour.interpolate(Color.WHITE, 0.4), 1 - progress);
            out.outline(piece.centred(size, size), ring, size / 2, grid.cell() * 0.25 * (1 - progress));
        });
    }

    /** A band of light rises through the well. */
    private void sweep(Color colour, double progress) {
        Box field = grid.box();
        double front = field.height() * (1 - easeOut(progress));
        Box band = field.row(front, Math.min(4 * grid.cell(), field.height() - front));
        out.fill(band, Theme.gradient(Theme.alpha(colour, 0.4 * (1 - progress)), Theme.alpha(colour, 0)));
    }

    private void confetti(double progress) {
        Box field = grid.box();
        SplittableRandom random = new SplittableRandom(0);
        for (int i = 0; i < CONFETTI; i++) {
            double x = field.centreX() + random.nextDouble(-0.5, 0.5) * field.width() * easeOut(progress);
            double height = random.nextDouble(0.5, 1.1) * easeOut(progress) - 0.3 * progress * progress;
            Color colour = Color.hsb(random.nextDouble(360), 0.6, 1, Math.min(1, 3 * (1 - progress)));
            spark(x, field.bottom() - height * field.height(), 0.32 * grid.cell(), colour);
        }
    }

    private void spark(double x, double y, double size, Color colour) {
        out.fill(new Box(x, y, 0, 0).centred(size, size), colour);
    }

    private Box square(Cell cell) {
        return grid.square(cell.x(), cell.y());
    }

    private static double easeOut(double progress) {
        return 1 - (1 - progress) * (1 - progress);
    }
}
