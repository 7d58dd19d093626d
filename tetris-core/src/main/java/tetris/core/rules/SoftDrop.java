package tetris.core.rules;

/** What holding soft drop does. A tap moves the piece one row under all of these. */
public sealed interface SoftDrop {
    /** Modern games: multiplies gravity by the soft drop factor (SDF) of the player's handling. */
    record Faster() implements SoftDrop {}

    /** Terminal games: moves one row, and then repeats with DAS and ARR as a held direction does. */
    record Repeat() implements SoftDrop {}

    /**
     * The NES: moves one row at each interval, which restarts the gravity timer. It needs a fresh press for each piece,
     * with no direction held.
     *
     * @param interval in ticks, 1 or more
     */
    record Pulse(int interval) implements SoftDrop {
        /** Refuses an interval that is out of range. */
        public Pulse {
            RuleKey.SOFT_INTERVAL.require(interval >= 1 && interval <= RuleKey.MAX_NUMBER, interval);
        }
    }

    /**
     * TGM: raises gravity to a minimum.
     *
     * @param speed the minimum speed while it is held
     */
    record AtLeast(Speed speed) implements SoftDrop {}
}
