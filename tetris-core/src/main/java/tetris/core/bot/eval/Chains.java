package tetris.core.bot.eval;

import tetris.core.bot.Feature;
import tetris.core.rules.Attack;
import tetris.core.search.Tally;

/** Scores the combo and the back-to-back chain that are running, by what the rules would still pay for them. */
public record Chains(Weights weights, Attack attack) {
    private static final int TETRIS_ROWS = 4;
    private static final int PERCENT = 100;

    public long score(Tally tally) {
        long score = weights.of(Feature.BACK_TO_BACK, tally.chain()) + weights.of(Feature.COMBO, tally.streak());
        if (attack.surgeFrom() > 0) {
            score += weights.of(Feature.SURGE_PROGRESS, Math.min(tally.backToBack(), attack.surgeFrom()))
                    + weights.of(Feature.SURGE, attack.surge(tally.backToBack()));
        }
        if (attack.comboPercent() > 0) {
            int tetris = attack.base().plain().at(TETRIS_ROWS);
            score += weights.of(Feature.COMBO_MULTIPLIER, tetris * attack.comboPercent() * tally.streak()) / PERCENT;
        }
        return score;
    }

    /** Returns a number that differs between two tallies only if their chains would pay differently. */
    static long key(Attack attack, Tally tally) {
        boolean lengthPays = attack.surgeFrom() > 0 || attack.backToBackChaining();
        return lengthPays
                ? (long) tally.streak() << Short.SIZE | tally.backToBack()
                : 2L * tally.streak() + (tally.chain() ? 1 : 0);
    }
}
