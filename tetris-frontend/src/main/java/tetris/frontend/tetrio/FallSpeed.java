package tetris.frontend.tetrio;

import tetris.core.Setup;
import tetris.core.rules.Rules;
import tetris.core.rules.Speed;
import tetris.core.rules.Timing;

/** TETR.IO's gravity and soft drop. Unlike our engine's, its gravity grows while a piece is in play. */
final class FallSpeed {
    /** The rows a frame of an instant soft drop. */
    private static final double INSTANT_SPEED = 400;

    /** Soft drop multiplies at least this many rows, however short the time. */
    private static final double MIN_SOFT_FALL = 0.05;

    private final Rules rules;
    private final KeyHandling handling;
    private final double startGravity;

    FallSpeed(Setup setup, KeyHandling handling) {
        this.handling = handling;
        rules = setup.rules();
        Speed speed = rules.timing().gravity().at(setup.level());
        startGravity = (double) (speed.rows() * rules.timing().rate().frame()) / speed.ticks();
    }

    /** Returns the rows that a piece falls in part of a frame, at a tick of the game. */
    double rowsIn(double frames, long tick, boolean softDropping) {
        double rows = gravity(tick) * frames;
        if (!softDropping) {
            return rows;
        }
        return handling.sdf() == KeyHandling.INSTANT_SDF
                ? INSTANT_SPEED * frames
                : Math.max(rows * handling.sdf(), MIN_SOFT_FALL * handling.sdf());
    }

    /** Returns whether soft drop takes a piece to the ground straight after each shift and spawn. */
    boolean softDropIsInstant(long tick) {
        return handling.preferSoftDrop()
                && (handling.sdf() == KeyHandling.INSTANT_SDF
                        || gravity(tick) * handling.sdf() > rules.field().height());
    }

    /** Returns the rows a frame. */
    private double gravity(long tick) {
        Timing timing = rules.timing();
        return startGravity + timing.growth().after(timing.growth().frames(tick, timing.rate()), timing.rate());
    }
}
