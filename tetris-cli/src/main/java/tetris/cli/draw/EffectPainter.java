package tetris.cli.draw;

import java.util.SplittableRandom;
import tetris.cli.draw.Brush.Scale;
import tetris.core.board.Cell;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Well;

/** Draws effects in a field, before its tiles. Only an emptied row gets characters that could be taken for blocks. */
record EffectPainter(Brush brush, Canvas canvas, Well well, Scale scale) {
    private static final int CONFETTI = 24;
    private static final int SPARKS_IN_A_RING = 12;

    void draw(Effect effect) {
        Pen pen = Pen.of(effect.colour());
        Pen bold = pen.with(Pen.Weight.BOLD);
        switch (effect.kind()) {
            case TRAIL -> effect.cells().forEach(cell -> cell(cell, effect.progress() < 0.5 ? "'" : "·", pen));
            case CLEAR -> openingRows(effect);
            case SPARKS -> rising(effect, 2 + effect.size(), 3, "*", pen);
            case TETRIS -> rising(effect, well.width(), well.height(), "^", bold);
            case SPIN -> ring(effect, 2, pen);
            case SPIN_CLEAR -> ring(effect, 7, bold);
            case COMBO -> label(effect, 4, bold);
            case PERFECT_CLEAR -> {
                rising(effect, CONFETTI, well.height(), "+", pen);
                label(effect, 2, bold);
            }
            case LOCK, LEVEL_UP, DANGER, LOST, WON -> {}
        }
    }

    /** Emptied rows open from the middle outward. */
    private void openingRows(Effect effect) {
        for (Cell cell : effect.cells()) {
            if (Math.abs((2.0 * cell.x() + 1) / well.width() - 1) >= effect.progress()) {
                cell(cell, "▒", Pen.BOLD);
            }
        }
    }

    /** Sparks rise from the rows that cleared, by up to some cells. */
    private void rising(Effect effect, int count, int height, String glyph, Pen pen) {
        int from = effect.cells().get(0).y();
        SplittableRandom random = new SplittableRandom(from);
        for (int i = 0; i < count; i++) {
            double rise = random.nextDouble(0.3, 1) * height * Math.sqrt(effect.progress());
            spark((i + random.nextDouble()) / count * well.width(), from + rise, glyph, pen);
        }
    }

    /** A ring of sparks spreads from a piece, to a radius in cells. */
    private void ring(Effect effect, int radius, Pen pen) {
        double x = effect.cells().stream().mapToInt(Cell::x).average().orElseThrow() + 0.5;
        double y = effect.cells().stream().mapToInt(Cell::y).average().orElseThrow() + 0.5;
        double reach = 1.5 + radius * effect.progress();
        for (int i = 0; i < SPARKS_IN_A_RING; i++) {
            double angle = 2 * Math.PI * i / SPARKS_IN_A_RING;
            spark(x + reach * Math.cos(angle), y + reach * Math.sin(angle), "o", pen);
        }
    }

    /** Writes an effect's words a half, a third and so on of the way down, if they fit. */
    private void label(Effect effect, int fraction, Pen pen) {
        if (TextWidth.width(effect.label()) <= canvas.width()) {
            canvas.centred(canvas.height() - well.height() + well.height() / fraction, effect.label(), pen);
        }
    }

    private void spark(double x, double y, String glyph, Pen pen) {
        canvas.text(
                (int) Math.floor(x * brush.columns(scale, 1)), canvas.height() - 1 - (int) Math.floor(y), glyph, pen);
    }

    private void cell(Cell cell, String glyph, Pen pen) {
        brush.cell(canvas, cell.x(), cell.y(), glyph, pen, scale);
    }
}
