package tetris.core.search;

import tetris.core.rules.Attack;
import tetris.core.rules.AttackParts;
import tetris.core.rules.Clear;
import tetris.core.rules.Rules;
import tetris.core.rules.Scoring;
import tetris.core.rules.Spin;

/**
 * Scores a lock: its combo and back-to-back, its points, and the totals after it. Whether the lock is a spin was
 * decided when the piece rotated, and comes in {@link Placement#spin()}. The formulas are those of
 * {@link tetris.core.rules.Points} and {@link tetris.core.rules.Attack}.
 */
final class LockScoring {
    static final Clear NO_CLEAR = new Clear(0, Spin.NONE, false, 0, 0, false);

    private LockScoring() {}

    /** Returns what kind of clear a lock is, given the totals before it. */
    static Clear classify(Rules rules, Tally before, int rows, Spin spin, boolean emptiesField) {
        if (rows == 0) {
            return spin == Spin.NONE ? NO_CLEAR : new Clear(0, spin, false, 0, 0, false);
        }
        boolean backToBack = before.chain() && rules.attack().isDifficult(rows, spin, emptiesField);
        return new Clear(rows, spin, backToBack, before.streak(), before.streakRows() + rows, emptiesField);
    }

    static long points(Rules rules, Tally before, Clear clear, int softDropFrames) {
        Scoring scoring = rules.scoring();
        // The NES multiplies by the level that the rows reach. A level that goes by score cannot count its own points.
        int newLevel = level(rules, before, clear.rows(), before.score());
        return scoring.points().of(clear, before.level(), newLevel, softDropFrames)
                + scoring.pushDownPoints(before.score(), softDropFrames);
    }

    static AttackParts attack(Rules rules, Tally before, Clear clear, int garbageCleared) {
        Attack attack = rules.attack();
        int overtime = before.conditions().overtime();
        double growth = overtime == 0
                ? 0
                : attack.growth().after(overtime, rules.timing().rate());
        return attack.parts(clear, before.backToBack(), garbageCleared > 0, 1 + growth);
    }

    static Tally tallyAfter(Rules rules, Tally before, Clear clear, long points, int attack, int garbageCleared) {
        int rows = clear.rows();
        long score = rules.scoring().add(before.score(), points);
        return new Tally(
                score,
                before.lines() + rows,
                level(rules, before, rows, score),
                before.pieces() + 1,
                before.attack() + attack,
                rows == 0 ? 0 : before.streak() + 1,
                clear.comboRows(),
                Tally.capped(backToBackAfter(rules, before, clear)),
                before.conditions().withGarbageRows(before.garbageRows() - garbageCleared));
    }

    private static int backToBackAfter(Rules rules, Tally before, Clear clear) {
        if (clear.rows() == 0) {
            return before.backToBack();
        }
        return rules.attack().isDifficult(clear.rows(), clear.spin(), clear.perfect()) ? before.backToBack() + 1 : 0;
    }

    private static int level(Rules rules, Tally before, int rows, long score) {
        return before.fixedLevel()
                ? before.level()
                : rules.levels().afterLock(before.startLevel(), before.level(), rows, before.lines() + rows, score);
    }
}
