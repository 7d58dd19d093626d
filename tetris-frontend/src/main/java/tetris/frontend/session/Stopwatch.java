package tetris.frontend.session;

import tetris.core.rules.TickRate;

/**
 * Converts between game ticks and real time in nanoseconds. It always counts from the moment at which it started, so
 * a game does not depend on how often it is drawn.
 *
 * @param speed 1 for real time
 */
public record Stopwatch(TickRate rate, long startNanos, long startTick, double speed) {
    private static final double NANOS = 1e9;

    public long tickAt(long nanos) {
        return startTick + (long) ((nanos - startNanos) * speed * rate.perSecond() / NANOS);
    }

    /** Returns a time at which a tick has just been reached. */
    public long nanosAt(long tick) {
        return (long) (startNanos + Math.ceil((tick - startTick) * NANOS / rate.perSecond() / speed) + 1);
    }

    /** Returns the first tick after the given one at which the game's clock shows a new second. */
    long nextSecond(long tick) {
        return Math.max(tick + 1, (long) Math.ceil((rate.duration(tick).toSeconds() + 1) * rate.perSecond()));
    }
}
