package tetris.core.rules;

/** The points that a lock earns for its rows, spin, combo and perfect clear. */
public sealed interface Points {
    /**
     * Returns the points for a lock.
     *
     * @param level before the lock
     * @param newLevel after its rows are counted
     * @param softDropFrames the frames or steps for which soft drop was held
     */
    long of(Clear clear, int level, int newLevel, int softDropFrames);

    /** What listed points are multiplied by. */
    enum Times {
        /** One, so the level does not matter. */
        ONE,
        /** The level before the clear, as in modern games. */
        LEVEL,
        /** One more than the level after the clear, as on the NES. */
        NEW_LEVEL_PLUS_ONE
    }

    /**
     * Points from tables, as in the NES and modern games.
     *
     * @param base for the rows and the spin
     * @param backToBackPercent what a back-to-back clear earns of its base points, up to 1000
     * @param combo added for each step of a combo, up to 10,000
     * @param perfect added for a perfect clear, by rows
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
            RuleKey.PLAIN_POINTS.check(base.plain(), RuleKey.MAX_NUMBER);
            RuleKey.MINI_POINTS.check(base.mini(), RuleKey.MAX_NUMBER);
            RuleKey.SPIN_POINTS.check(base.spin(), RuleKey.MAX_NUMBER);
            RuleKey.BACK_TO_BACK_PERCENT.check(backToBackPercent);
            RuleKey.COMBO_POINTS.check(combo);
            RuleKey.PERFECT_POINTS.check(perfect, RuleKey.MAX_NUMBER);
            RuleKey.PERFECT_BACK_TO_BACK_POINTS.check(perfectBackToBack, RuleKey.MAX_NUMBER);
        }

        @Override
        public long of(Clear clear, int level, int newLevel, int softDropFrames) {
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
     * TGM's scoring: (⌈(level + rows) / 4⌉ + soft-drop frames) × rows × combo × bravo, where combo starts at 1 and
     * grows by 2 × rows − 2 with each clear of a combo.
     *
     * @param bravo the factor for a perfect clear, 1 to 100
     */
    record Compound(int bravo) implements Points {
        /** Refuses a factor that is out of range. */
        public Compound {
            RuleKey.BRAVO.check(bravo);
        }

        @Override
        public long of(Clear clear, int level, int newLevel, int softDropFrames) {
            long combo = 1 + 2L * (clear.comboRows() - (clear.combo() + 1));
            long base = (level + clear.rows() + 3L) / 4 + softDropFrames;
            return base * clear.rows() * combo * (clear.perfect() ? bravo : 1);
        }
    }
}
