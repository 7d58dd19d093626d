package tetris.core.rules;

/** When a piece that rests on the stack locks. Times are in ticks. */
public sealed interface LockRule {
    /** When gravity next tries to move it. */
    record OnFall() implements LockRule {}

    /**
     * After a delay that only falling a row restarts.
     *
     * @param delay the time on the ground, 1 or more
     */
    record StepReset(int delay) implements LockRule {
        /** Refuses a delay that is out of range. */
        public StepReset {
            checkDelay(delay);
        }
    }

    /**
     * After a delay that each shift or turn restarts, or as soon as it is grounded once the moves are used up. A new
     * lowest row gives back the delay and the moves.
     *
     * @param delay the time on the ground, 1 or more
     * @param moves the shifts and turns allowed, 1 to 100
     */
    record MoveReset(int delay, int moves) implements LockRule {
        /** Refuses a delay or a limit that is out of range. */
        public MoveReset {
            checkDelay(delay);
            Key.LOCK_MOVES.check(moves);
        }
    }

    private static void checkDelay(int delay) {
        Key.LOCK_DELAY.require(delay >= 1 && delay <= Key.MOST, delay);
    }
}
