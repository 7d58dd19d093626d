package tetris.fx.draw;

import java.util.Map;
import java.util.TreeMap;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import tetris.core.board.Cell;
import tetris.frontend.view.Effect;

/**
 * Draws one effect, behind the well's tiles. The picture follows from the effect's progress alone, so the frame rate
 * changes nothing. What is as large as a cell stays faint and what is bright stays small, so that neither looks like a
 * block.
 */
record EffectPainter(Theme theme, DisplayList out, FieldGrid grid, Effect effect) {
    /** The strongest that light may be where it covers whole cells. */
    private static final double WASH = 0.28;

    /** A longer combo looks no bigger than this. */
    private static final int MAX_COMBO = 10;

    void draw() {
        Particles particles = new Particles(out, grid, effect.progress());
        switch (effect.kind()) {
            case CLEAR -> effect.rows().forEach(this::closingRow);
            case TRAIL -> trail();
            case LOCK -> effect.cells().forEach(this::halo);
            case SPIN -> ring(3, 0);
            case SPARKS -> {
                seam();
                particles.fountain(
                        cleared(), 6 + 2 * Math.min(effect.size(), 4), 2 + Math.min(effect.size(), 4), light());
            }
            case TETRIS -> {
                beam(cleared().bottom());
                walls(grid.box(), fade());
                particles.streaks(cleared(), light());
            }
            case SPIN_CLEAR -> {
                walls(grid.box(), fade());
                beam(cellsBox().bottom());
                ring(5, 0);
                ring(3.5, 0.2);
                particles.spiral(cellsBox(), light());
            }
            case COMBO -> {
                int length = Math.min(effect.size(), MAX_COMBO);
                Box flames = grid.box().lastRow(grid.box().height() * (0.2 + 0.8 * length / MAX_COMBO));
                walls(flames, fade());
                particles.embers(flames, 4 + 2 * length, colour());
                label(0.24, 0.9 + 0.06 * length);
            }
            case PERFECT_CLEAR -> {
                beam(grid.box().bottom());
                walls(grid.box(), fade());
                particles.confetti();
                label(0.44, 1.3);
            }
            case LEVEL_UP -> sweep();
            case DANGER -> danger();
            case LOST -> out.fill(grid.box(), Theme.alpha(colour(), WASH * (1 - eased())));
            case WON -> particles.confetti();
        }
    }

    /** An emptied row flashes, and thins to a line. */
    private void closingRow(int y) {
        Box row = row(y);
        out.fill(
                row.centred(row.width(), row.height() * (1 - eased())),
                Theme.alpha(light(), 0.9 - 0.5 * effect.progress()));
    }

    /** A line of light where the rows were, which shoots out through the walls. */
    private void seam() {
        Box rows = cleared();
        double cell = grid.cell();
        Color light = Theme.alpha(light(), 1 - eased());
        out.fill(rows.lastRow(0).inset(0, -Math.max(1, 0.06 * cell)), light);
        flares(rows, cell * (0.5 + 1.2 * eased()), light);
    }

    private void trail() {
        Map<Integer, Box> streaks = new TreeMap<>();
        for (Cell cell : effect.cells()) {
            streaks.merge(cell.x(), square(cell), Box::span);
        }
        for (Box streak : streaks.values()) {
            double above = Math.max(0, grid.box().y() - streak.y());
            out.fill(
                    streak.below(Math.min(streak.height(), above + streak.height() * effect.progress() * 0.7)),
                    Theme.gradient(Theme.alpha(colour(), 0), Theme.alpha(colour(), WASH * (1 - effect.progress()))));
        }
    }

    private void halo(Cell cell) {
        double reach = 0.12 * grid.cell();
        out.fill(
                square(cell).inset(-reach),
                Theme.alpha(Color.WHITE, 0.7 * (1 - effect.progress())),
                theme.radius(reach));
    }

    /** A ring spreads from the piece to a radius in cells, starting at some point of the effect's progress. */
    private void ring(double radius, double delay) {
        double progress = Math.max(0, effect.progress() - delay) / (1 - delay);
        double size = 2 * grid.cell() * (1 + (radius - 1) * Particles.easeOut(progress));
        out.outline(
                cellsBox().centred(size, size),
                Theme.alpha(light(), progress > 0 ? 1 - progress : 0),
                size / 2,
                0.18 * grid.cell() * (1 - progress));
    }

    /** Light stands in the well, from some height up. */
    private void beam(double foot) {
        Box field = grid.box();
        double height = Math.max(0, Math.min(foot - field.y(), 0.7 * field.height()));
        out.fill(
                field.row(foot - field.y() - height, height),
                Theme.gradient(Theme.alpha(colour(), 0), Theme.alpha(colour(), WASH * fade())));
    }

    /** A band of light rises through the well. */
    private void sweep() {
        Box field = grid.box();
        double front = field.height() * (1 - eased());
        Box band = field.row(front, Math.min(4 * grid.cell(), field.height() - front));
        out.fill(band, Theme.gradient(Theme.alpha(colour(), WASH * (1 - effect.progress())), Theme.alpha(colour(), 0)));
    }

    /** It holds still, so that it neither flickers nor costs frames. */
    private void danger() {
        Box field = grid.box();
        out.fill(
                field.row(0, 0.45 * field.height()),
                Theme.gradient(Theme.alpha(colour(), WASH * effect.progress()), Theme.alpha(colour(), 0)));
        // The walls' red fades out well above the foot of the garbage meter, which is red too.
        double wall = new Border(theme, grid.cell()).thickness();
        Box upper = field.row(0, 0.7 * field.height());
        Paint glow = Theme.gradient(Theme.alpha(colour(), effect.progress()), Theme.alpha(colour(), 0));
        out.fill(upper.column(-wall, wall), glow);
        out.fill(upper.column(upper.width(), wall), glow);
    }

    /** The walls beside a part of the field glow. */
    private void walls(Box part, double strength) {
        double wall = new Border(theme, grid.cell()).thickness();
        Color glow = Theme.alpha(colour(), strength);
        out.fill(part.column(-wall, wall), glow);
        out.fill(part.column(part.width(), wall), glow);
        flares(part.inset(-wall, 0), 0.55 * grid.cell(), Theme.alpha(glow, 0.45 * strength));
    }

    /** Light fades outward from both sides of a box. */
    private void flares(Box box, double reach, Color colour) {
        Color none = Theme.alpha(colour, 0);
        out.fill(box.column(-reach, reach), Theme.sideways(none, colour));
        out.fill(box.column(box.width(), reach), Theme.sideways(colour, none));
    }

    /** Writes the effect's words some share of the way down the field, at a size in cells of a field ten wide. */
    private void label(double down, double size) {
        Box field = grid.box();
        double em = size * Math.min(field.width() / 10, 1.6 * theme.unit);
        Box line = field.row(down * field.height() - 0.6 * em * eased(), em).inset(0.3 * em, 0);
        out.text(theme.caption(effect.label()), line, HPos.CENTER, theme.bold(em), Theme.alpha(colour(), 1.6 * fade()));
    }

    private Box cleared() {
        return row(effect.cells().get(0).y())
                .span(row(effect.cells().get(effect.cells().size() - 1).y()));
    }

    private Box cellsBox() {
        return effect.cells().stream().map(this::square).reduce(Box::span).orElseThrow();
    }

    private Box row(int y) {
        return grid.square(0, y).column(0, grid.box().width());
    }

    private Box square(Cell cell) {
        return grid.square(cell.x(), cell.y());
    }

    private Color colour() {
        return Theme.colour(effect.colour());
    }

    /** The effect's colour, which starts nearly white. */
    private Color light() {
        return Color.WHITE.interpolate(colour(), 0.3 + 0.7 * eased());
    }

    /** From 1 to 0, slowly at first. */
    private double fade() {
        return 1 - effect.progress() * effect.progress();
    }

    private double eased() {
        return Particles.easeOut(effect.progress());
    }
}
