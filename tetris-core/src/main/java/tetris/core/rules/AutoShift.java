package tetris.core.rules;

/** How a held direction repeats. Times are in ticks. */
public sealed interface AutoShift {
    /** As the player's handling says. The last direction pressed wins, and it charges between pieces. */
    record Player() implements AutoShift {}

    /**
     * At fixed times. The last direction pressed wins, and it charges during the entry delay but not a line clear.
     *
     * @param delay from a press's own shift to the first repeat
     * @param interval between repeats
     * @param flash the start of the entry delay, in which it does not charge
     */
    record Charging(int delay, int interval, int flash) implements AutoShift {
        /** Refuses a time that is out of range. */
        public Charging {
            Key.SHIFT_DELAY.check(delay);
            Key.SHIFT_INTERVAL.check(interval);
            Key.SHIFT_FLASH.check(flash);
        }
    }

    /**
     * At fixed times, from one counter that a release leaves as it is and that a blocked shift fills (wall charge).
     * Right beats left. Between pieces, and while soft drop is held, the counter is frozen and presses are ignored.
     *
     * @param delay from a press's own shift to the first repeat
     * @param interval between repeats
     */
    record Sticky(int delay, int interval) implements AutoShift {
        /** Refuses a time that is out of range. */
        public Sticky {
            Key.SHIFT_DELAY.check(delay);
            Key.SHIFT_INTERVAL.check(interval);
        }
    }
}
