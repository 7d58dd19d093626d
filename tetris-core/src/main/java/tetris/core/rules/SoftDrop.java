package tetris.core.rules;

/** What holding soft drop does. A tap moves the piece one row under all of these. */
public sealed interface SoftDrop {
    /** Multiplies gravity by the factor in the player's handling. */
    record Faster() implements SoftDrop {}

    /** Moves one row, and repeats as a held direction does. */
    record Repeat() implements SoftDrop {}

    /**
     * Moves one row at each interval, which restarts the gravity timer. It needs a fresh press for each piece, with no
     * direction held.
     *
     * @param interval in ticks, 1 or more
     */
    record Pulse(int interval) implements SoftDrop {
        /** Refuses an interval that is out of range. */
        public Pulse {
            Key.SOFT_INTERVAL.require(interval >= 1 && interval <= Key.MOST, interval);
        }
    }

    /**
     * Raises gravity.
     *
     * @param speed the least speed while it is held
     */
    record AtLeast(Speed speed) implements SoftDrop {}
}
