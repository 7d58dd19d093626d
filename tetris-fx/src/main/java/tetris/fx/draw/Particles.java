package tetris.fx.draw;

import java.util.SplittableRandom;
import javafx.scene.paint.Color;

/**
 * Draws the small bright things that effects throw. Their paths come from a fixed seed, so every frame agrees on them.
 *
 * @param progress of the effect, from 0 to 1
 */
record Particles(DisplayList out, FieldGrid grid, double progress) {
    /** In cells: far too small to be taken for a block. */
    private static final double SPARK = 0.26;

    private static final int STREAKS = 8;
    private static final int SPIRAL = 12;
    private static final int CONFETTI = 48;

    static double easeOut(double progress) {
        return 1 - (1 - progress) * (1 - progress);
    }

    /** Sparks leap up and outward from some rows, to a height in cells. */
    void fountain(Box rows, int count, double height, Color colour) {
        SplittableRandom random = new SplittableRandom((long) rows.y());
        for (int i = 0; i < count; i++) {
            double across = (i + random.nextDouble()) / count - 0.5;
            double x = rows.centreX() + across * rows.width() * (0.8 + 0.2 * easeOut(progress));
            double rise = random.nextDouble(0.3, 1) * height * grid.cell() * easeOut(progress);
            spark(x, rows.y() - rise, 1 - progress * progress, colour);
        }
    }

    /** Lines of light shoot from some rows to the top of the well, between the columns. */
    void streaks(Box rows, Color colour) {
        SplittableRandom random = new SplittableRandom(0);
        double room = Math.max(0, rows.bottom() - grid.box().y());
        Color light = Theme.alpha(colour, 0.9 * (1 - progress));
        for (int i = 1; i <= STREAKS; i++) {
            double x = grid.cell() * Math.rint(i * rows.width() / (STREAKS + 1) / grid.cell());
            double rise = room * random.nextDouble(0.55, 1) * easeOut(progress);
            Box line = new Box(rows.x() + x, rows.bottom() - rise, 0, 0.3 * rise);
            out.fill(line.inset(-Math.max(0.5, 0.04 * grid.cell()), 0), light);
        }
    }

    /** Sparks wheel outward from the middle of a box. */
    void spiral(Box from, Color colour) {
        double radius = grid.cell() * (1 + 3.2 * easeOut(progress));
        for (int i = 0; i < SPIRAL; i++) {
            double angle = 2 * Math.PI * i / SPIRAL + 2.5 * easeOut(progress);
            spark(
                    from.centreX() + radius * Math.cos(angle),
                    from.centreY() + radius * Math.sin(angle),
                    1 - progress * progress,
                    colour);
        }
    }

    /** Sparks drift up along both sides of a box. */
    void embers(Box box, int count, Color colour) {
        SplittableRandom random = new SplittableRandom(count);
        for (int i = 0; i < count; i++) {
            double in = random.nextDouble(0.1, 1.3) * grid.cell() * easeOut(progress);
            double up = random.nextDouble(0.75) + 0.25 * progress;
            spark(i % 2 == 0 ? box.x() + in : box.right() - in, box.bottom() - up * box.height(), 1 - progress, colour);
        }
    }

    void confetti() {
        Box field = grid.box();
        SplittableRandom random = new SplittableRandom(0);
        for (int i = 0; i < CONFETTI; i++) {
            double x = field.centreX() + random.nextDouble(-0.5, 0.5) * field.width() * easeOut(progress);
            double height = random.nextDouble(0.35, 1.1) * easeOut(progress) - 0.3 * progress * progress;
            Color colour = Color.hsb(random.nextDouble(360), 0.6, 1, Math.min(1, 3 * (1 - progress)));
            // Each starts as a speck, since together at full size they would look like a block.
            spark(x, field.bottom() - height * field.height(), Math.min(1, 8 * progress), colour);
        }
    }

    private void spark(double x, double y, double scale, Color colour) {
        double size = SPARK * scale * grid.cell();
        out.fill(new Box(x, y, 0, 0).centred(size, size), colour);
    }
}
