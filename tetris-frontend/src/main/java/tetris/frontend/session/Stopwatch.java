package tetris.frontend.session;

import tetris.core.rules.TickRate;

/**
 * Ties game time to the real time, in nanoseconds, at which it was started. Ticks are always worked out from there, so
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

    /** Returns the first tick of the whole second that follows another tick. */
    long nextSecond(long tick) {
        return Math.max(tick + 1, (long) Math.ceil((rate.duration(tick).toSeconds() + 1) * rate.perSecond()));
    }
}
