package tetris.core.rules;

/** What a lock is worth. */
public sealed interface Points {
    /**
     * Returns the points for a lock.
     *
     * @param level before the lock
     * @param newLevel after its rows are counted
     * @param pushed the frames or steps for which soft drop was held
     */
    long of(Clear clear, int level, int newLevel, int pushed);

    /** What listed points are multiplied by. */
    enum Times {
        /** Nothing. */
        ONE,
        /** The level before the clear. */
        LEVEL,
        /** One more than the level after the clear. */
        NEW_LEVEL_PLUS_ONE
    }

    /**
     * Points from tables.
     *
     * @param base for the rows and the spin
     * @param backToBackPercent what a back-to-back clear earns of its base points, up to 1000
     * @param combo added for each step of a combo, up to 10,000
     * @param perfect added for emptying the field, by rows
     * @param perfectBackToBack added instead when that clear is back-to-back
     * @param times multiplies the sum
     */
    record Listed(
            ByClear base,
            int backToBackPercent,
            int combo,
            Table<Integer> perfect,
            Table<Integer> perfectBackToBack,
            Times times)
            implements Points {
        /** Refuses points that are out of range. */
        public Listed {
            Key.PLAIN_POINTS.check(base.plain(), Key.MOST);
            Key.MINI_POINTS.check(base.mini(), Key.MOST);
            Key.SPIN_POINTS.check(base.spin(), Key.MOST);
            Key.CHAIN_PERCENT.check(backToBackPercent);
            Key.COMBO_POINTS.check(combo);
            Key.PERFECT_POINTS.check(perfect, Key.MOST);
            Key.PERFECT_CHAIN_POINTS.check(perfectBackToBack, Key.MOST);
        }

        @Override
        public long of(Clear clear, int level, int newLevel, int pushed) {
            long points = base.of(clear);
            if (clear.backToBack()) {
                points = points * backToBackPercent / 100;
            }
            points += (long) combo * clear.combo();
            if (clear.perfect()) {
                points += (clear.backToBack() ? perfectBackToBack : perfect).at(clear.rows());
            }
            return switch (times) {
                case ONE -> points;
                case LEVEL -> points * level;
                case NEW_LEVEL_PLUS_ONE -> points * (newLevel + 1);
            };
        }
    }

    /**
     * (⌈(level + rows) / 4⌉ + soft-drop frames) × rows × combo × bravo, where combo starts at 1 and grows by
     * 2 × rows − 2 with each clear of a run.
     *
     * @param bravo the factor for emptying the field, 1 to 100
     */
    record Compound(int bravo) implements Points {
        /** Refuses a factor that is out of range. */
        public Compound {
            Key.BRAVO.check(bravo);
        }

        @Override
        public long of(Clear clear, int level, int newLevel, int pushed) {
            long combo = 1 + 2L * (clear.comboRows() - (clear.combo() + 1));
            long base = (level + clear.rows() + 3L) / 4 + pushed;
            return base * clear.rows() * combo * (clear.perfect() ? bravo : 1);
        }
    }
}
