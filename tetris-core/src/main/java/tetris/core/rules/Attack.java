package tetris.core.rules;

/**
 * The garbage rows that a lock sends. Each number is from 0 to 100.
 *
 * @param base for the rows and the spin
 * @param combo added by the length of the combo
 * @param backToBack added for a back-to-back clear
 * @param perfect added for a perfect clear
 */
public record Attack(ByClear base, Table<Integer> combo, int backToBack, int perfect) {
    private static final int MAX_ROWS = 100;

    /** Refuses an attack that is out of range. */
    public Attack {
        RuleKey.PLAIN_ATTACK.check(base.plain(), MAX_ROWS);
        RuleKey.MINI_ATTACK.check(base.mini(), MAX_ROWS);
        RuleKey.SPIN_ATTACK.check(base.spin(), MAX_ROWS);
        RuleKey.COMBO_ATTACK.check(combo, MAX_ROWS);
        RuleKey.BACK_TO_BACK_ATTACK.check(backToBack);
        RuleKey.PERFECT_ATTACK.check(perfect);
    }

    /** Returns the rows that a lock sends, before any are spent on cancelling. */
    public int of(Clear clear) {
        return base.of(clear)
                + (clear.rows() > 0 ? combo.at(clear.combo()) : 0)
                + (clear.backToBack() ? backToBack : 0)
                + (clear.perfect() ? perfect : 0);
    }
}
