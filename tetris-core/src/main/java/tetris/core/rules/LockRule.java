package tetris.core.rules;

/** When a piece that rests on the stack locks. Times are in ticks. */
public sealed interface LockRule {
    /** The NES and most early games: there is no lock delay, and a piece locks when gravity next tries to move it. */
    record OnFall() implements LockRule {}

    /**
     * TGM: after a lock delay that only falling a row restarts.
     *
     * @param delayByLevel the time on the ground, 1 or more
     */
    record StepReset(Table<Integer> delayByLevel) implements LockRule {
        /** Refuses a delay that is out of range. */
        public StepReset {
            check(delayByLevel);
        }

        /** Returns the delay at the lowest levels. */
        public int delay() {
            return delayByLevel.at(0);
        }
    }

    /**
     * Modern games: after a lock delay that each shift or rotation restarts, a limited number of times. Once those are
     * used up, the piece locks as soon as it is grounded. Reaching a new lowest row gives them all back.
     *
     * @param delayByLevel the time on the ground, 1 or more
     * @param moves the shifts and rotations allowed, 1 to 100
     */
    record MoveReset(Table<Integer> delayByLevel, int moves) implements LockRule {
        /** Refuses a delay or a limit that is out of range. */
        public MoveReset {
            check(delayByLevel);
            RuleKey.LOCK_MOVES.check(moves);
        }

        /** Returns the delay at the lowest levels. */
        public int delay() {
            return delayByLevel.at(0);
        }
    }

    private static void check(Table<Integer> delayByLevel) {
        for (Table.Step<Integer> step : delayByLevel.steps()) {
            RuleKey.LOCK_DELAY.require(step.value() >= 1 && step.value() <= RuleKey.MAX_NUMBER, delayByLevel);
        }
    }
}
