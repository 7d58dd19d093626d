package tetris.core.rules;

/** How a held direction repeats (DAS and ARR). Times are in ticks. */
public sealed interface AutoShift {
    /** Modern games: as the player's handling says. The last direction pressed wins, and DAS charges between pieces. */
    record Player() implements AutoShift {}

    /**
     * TGM's DAS, with fixed times. The last direction pressed wins. DAS charges during the entry delay (ARE), but not
     * during a line clear.
     *
     * @param delay DAS: from the shift that a press makes to the first repeat
     * @param interval ARR: between repeats
     * @param flash the lock flash at the start of the entry delay, during which DAS does not charge
     */
    record Charging(int delay, int interval, int flash) implements AutoShift {
        /** Refuses a time that is out of range. */
        public Charging {
            RuleKey.SHIFT_DELAY.check(delay);
            RuleKey.SHIFT_INTERVAL.check(interval);
            RuleKey.SHIFT_FLASH.check(flash);
        }
    }

    /**
     * The NES's DAS, with fixed times. One counter serves both directions. Releasing a direction does not reset the
     * counter, and a blocked shift fills it (wall charge). Right beats left. Between pieces, and while soft drop is
     * held, the counter is frozen and presses are ignored.
     *
     * @param delay DAS: from the shift that a press makes to the first repeat
     * @param interval ARR: between repeats
     */
    record Sticky(int delay, int interval) implements AutoShift {
        /** Refuses a time that is out of range. */
        public Sticky {
            RuleKey.SHIFT_DELAY.check(delay);
            RuleKey.SHIFT_INTERVAL.check(interval);
        }
    }
}
