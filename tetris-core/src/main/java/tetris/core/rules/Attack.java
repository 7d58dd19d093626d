package tetris.core.rules;

/**
 * The garbage rows that a lock sends. Each number is from 0 to 100.
 *
 * @param base for the rows and the spin
 * @param combo added by the length of the combo
 * @param comboPercent how much each step of a combo adds to the base and the back-to-back bonus, in percent
 * @param comboMinimum whether a combo of 2 or more sends at least ln(1 + 1.25 × combo), so that singles send something
 * @param backToBack added for a back-to-back clear
 * @param backToBackChaining whether that bonus grows with the length of the chain, as in TETR.IO's first season
 * @param surgeFrom a chain with at least this many back-to-back clears sends a row for each when it breaks; 0 for never
 * @param garbageClear added for a difficult clear that takes a row of garbage
 * @param perfect added for a perfect clear
 * @param perfectSeparate whether that is an attack of its own
 * @param perfectIsDifficult whether any perfect clear starts or continues a back-to-back chain
 * @param growth of the multiplier of all attacks, which starts at 1
 */
public record Attack(
        ByClear base,
        Table<Integer> combo,
        int comboPercent,
        boolean comboMinimum,
        int backToBack,
        boolean backToBackChaining,
        int surgeFrom,
        int garbageClear,
        int perfect,
        boolean perfectSeparate,
        boolean perfectIsDifficult,
        Growth growth) {
    private static final int MAX_ROWS = 100;

    /** Multipliers have no limit of their own. No field survives this many rows. */
    private static final int MAX_PART = 10_000;

    /** Refuses an attack that is out of range. */
    public Attack {
        RuleKey.PLAIN_ATTACK.check(base.plain(), MAX_ROWS);
        RuleKey.MINI_ATTACK.check(base.mini(), MAX_ROWS);
        RuleKey.SPIN_ATTACK.check(base.spin(), MAX_ROWS);
        RuleKey.COMBO_ATTACK.check(combo, MAX_ROWS);
        RuleKey.COMBO_PERCENT.check(comboPercent);
        RuleKey.BACK_TO_BACK_ATTACK.check(backToBack);
        RuleKey.SURGE_FROM.check(surgeFrom);
        RuleKey.GARBAGE_CLEAR.check(garbageClear);
        RuleKey.PERFECT_ATTACK.check(perfect);
        growth.check(RuleKey.ATTACK_GROWTH, RuleKey.ATTACK_MARGIN);
    }

    /** Returns the rows that a lock sends early in a game, if it takes no garbage and any chain has only just begun. */
    public int of(Clear clear) {
        return parts(clear, clear.backToBack() ? 1 : 0, false, 1).total();
    }

    /**
     * Returns the rows that a lock sends, before any are spent on cancelling.
     *
     * @param chain how many difficult clears in a row came before it
     * @param takesGarbage whether one of its rows is garbage
     * @param multiplier 1, plus the {@link #growth()} so far
     */
    public AttackParts parts(Clear clear, int chain, boolean takesGarbage, double multiplier) {
        if (clear.rows() == 0) {
            return AttackParts.of(0, wholeRows(base.of(clear) * multiplier), 0);
        }
        int bonus = takesGarbage && Clear.isDifficult(clear.rows(), clear.spin()) ? garbageClear : 0;
        int main = wholeRows(mainAttack(clear, chain) * multiplier + bonus);
        int surge = clear.backToBack() ? 0 : wholeRows(surge(chain) * multiplier);
        int forPerfect = clear.perfect() ? wholeRows(perfect * multiplier) : 0;
        return perfectSeparate ? AttackParts.of(surge, main, forPerfect) : AttackParts.of(surge, main + forPerfect, 0);
    }

    /** Returns the rows that breaking a chain of so many difficult clears releases, before the multiplier. */
    public int surge(int chain) {
        int backToBacks = chain - 1;
        return surgeFrom > 0 && backToBacks >= surgeFrom ? backToBacks : 0;
    }

    /** Returns whether a clear starts or continues a back-to-back chain under these rules. */
    public boolean isDifficult(int rows, Spin spin, boolean perfectClear) {
        return Clear.isDifficult(rows, spin) || (perfectClear && perfectIsDifficult);
    }

    private double mainAttack(Clear clear, int chain) {
        double rows = base.of(clear);
        if (clear.backToBack()) {
            rows += backToBackChaining ? backToBack * chainLevel(chain) : backToBack;
        }
        // Dividing last keeps a whole result exact.
        rows = rows * (100 + (double) comboPercent * clear.combo()) / 100 + combo.at(clear.combo());
        return comboMinimum && clear.combo() >= 2 ? Math.max(rows, StrictMath.log1p(1.25 * clear.combo())) : rows;
    }

    /** TETR.IO's formula: 1 for the first back-to-back clear, about 2 from the third, 3 from the eighth, and so on. */
    private static double chainLevel(int chain) {
        double level = StrictMath.log1p(0.8 * chain);
        return Math.floor(1 + level) + (chain == 1 ? 0 : (1 + level % 1) / 3);
    }

    private static int wholeRows(double rows) {
        return Math.min((int) rows, MAX_PART);
    }
}
