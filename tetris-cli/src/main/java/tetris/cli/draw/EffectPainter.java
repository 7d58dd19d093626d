package tetris.cli.draw;

import java.util.SplittableRandom;
import tetris.cli.draw.Brush.Scale;
import tetris.core.board.Cell;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Well;

/** Draws effects in a field, before its tiles. Only an emptied row gets characters that could be taken for blocks. */
record EffectPainter(Brush brush, Canvas canvas, Well well, Scale scale) {
    private static final int CONFETTI = 24;
    private static final int SPARKS_IN_A_RING = 12;

    void draw(Effect effect) {
        Ink ink = Ink.of(effect.colour());
        Ink bold = ink.with(Ink.Weight.BOLD);
        switch (effect.kind()) {
            case TRAIL -> effect.cells().forEach(cell -> cell(cell, effect.progress() < 0.5 ? "'" : "·", ink));
            case CLEAR -> openingRows(effect);
            case SPARKS -> rising(effect, 2 + effect.size(), 3, "*", ink);
            case TETRIS -> rising(effect, well.width(), well.height(), "^", bold);
            case SPIN -> ring(effect, 2, ink);
            case SPIN_CLEAR -> ring(effect, 7, bold);
            case COMBO -> label(effect, 4, bold);
            case PERFECT_CLEAR -> {
                rising(effect, CONFETTI, well.height(), "+", ink);
                label(effect, 2, bold);
            }
            case LOCK, LEVEL_UP, DANGER, LOST, WON -> {}
        }
    }

    /** Emptied rows open from the middle outward. */
    private void openingRows(Effect effect) {
        for (Cell cell : effect.cells()) {
            if (Math.abs((2.0 * cell.x() + 1) / well.width() - 1) >= effect.progress()) {
                cell(cell, "▒", Inks.BOLD);
            }
        }
    }

    /** Sparks rise from the rows that cleared, by up to some cells. */
    private void rising(Effect effect, int count, int height, String glyph, Ink ink) {
        int from = effect.cells().get(0).y();
        SplittableRandom random = new SplittableRandom(from);
        for (int i = 0; i < count; i++) {
            double rise = random.nextDouble(0.3, 1) * height * Math.sqrt(effect.progress());
            spark((i + random.nextDouble()) / count * well.width(), from + rise, glyph, ink);
        }
    }

    /** A ring of sparks spreads from a piece, to a radius in cells. */
    private void ring(Effect effect, int radius, Ink ink) {
        double x = effect.cells().stream().mapToInt(Cell::x).average().orElseThrow() + 0.5;
        double y = effect.cells().stream().mapToInt(Cell::y).average().orElseThrow() + 0.5;
        double reach = 1.5 + radius * effect.progress();
        for (int i = 0; i < SPARKS_IN_A_RING; i++) {
            double angle = 2 * Math.PI * i / SPARKS_IN_A_RING;
            spark(x + reach * Math.cos(angle), y + reach * Math.sin(angle), "o", ink);
        }
    }

    /** Writes an effect's words, if they fit, at the field's height over a divisor from its top. */
    private void label(Effect effect, int divisor, Ink ink) {
        if (TextWidth.width(effect.label()) <= canvas.width()) {
            canvas.centred(canvas.height() - well.height() + well.height() / divisor, effect.label(), ink);
        }
    }

    private void spark(double x, double y, String glyph, Ink ink) {
        canvas.text(
                (int) Math.floor(x * brush.columns(scale, 1)), canvas.height() - 1 - (int) Math.floor(y), glyph, ink);
    }

    private void cell(Cell cell, String glyph, Ink ink) {
        brush.cell(canvas, cell.x(), cell.y(), glyph, ink, scale);
    }
}
