package tetris.core.rules;

/** When a piece that rests on the stack locks. Times are in ticks. */
public sealed interface LockRule {
    /** The NES and most early games: there is no lock delay, and a piece locks when gravity next tries to move it. */
    record OnFall() implements LockRule {}

    /**
     * TGM: after a lock delay that only falling a row restarts.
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
     * Modern games: after a lock delay that each shift or rotation restarts, a limited number of times. Once those are
     * used up, the piece locks as soon as it is grounded. Reaching a new lowest row gives them all back.
     *
     * @param delay the time on the ground, 1 or more
     * @param moves the shifts and rotations allowed, 1 to 100
     */
    record MoveReset(int delay, int moves) implements LockRule {
        /** Refuses a delay or a limit that is out of range. */
        public MoveReset {
            checkDelay(delay);
            RuleKey.LOCK_MOVES.check(moves);
        }
    }

    private static void checkDelay(int delay) {
        RuleKey.LOCK_DELAY.require(delay >= 1 && delay <= RuleKey.MAX_NUMBER, delay);
    }
}
