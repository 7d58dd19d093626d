package tetris.core.rules;

import java.util.Optional;

/**
 * The scoring rules. The points for clears and T-spins are in {@link Points}, and
 * {@code tetris.core.search.LockScoring} applies them to each lock.
 *
 * @param points for a lock
 * @param softDrop points for each soft-dropped row, up to 10,000
 * @param hardDrop points for each hard-dropped row, up to 10,000
 * @param pushDown whether a lock earns NES push-down points: one for each soft-drop step but the first, if soft drop
 *     was held without a break until the lock
 * @param pushDownBcd whether those are added with the NES's faulty binary-coded decimal arithmetic
 * @param cap the highest score, from 1 to {@link #NO_CAP}
 * @param grades if the game has them
 */
public record Scoring(
        Points points,
        int softDrop,
        int hardDrop,
        boolean pushDown,
        boolean pushDownBcd,
        long cap,
        Optional<Grades> grades) {
    /** The cap of a game that has none. A {@code double}, and so any JSON reader, still holds it exactly. */
    public static final long NO_CAP = 999_999_999_999_999L;

    /** Refuses points that are out of range. */
    public Scoring {
        RuleKey.SOFT_POINTS.check(softDrop);
        RuleKey.HARD_POINTS.check(hardDrop);
        RuleKey.CAP.require(cap >= 1 && cap <= NO_CAP, cap);
    }

    /**
     * Returns the push-down points of a lock.
     *
     * @param score before the lock
     * @param softDropSteps the steps for which soft drop was held, without a break, until the lock
     */
    public int pushDownPoints(long score, int softDropSteps) {
        int points = pushDown ? Math.max(0, softDropSteps - 1) : 0;
        int lastTwoDigits = (int) (score % 100);
        return pushDownBcd && points > 0 ? addAsTheNesDoes(lastTwoDigits, points) - lastTwoDigits : points;
    }

    /**
     * The NES keeps two decimal digits in the halves of a byte, but adds the points to that byte in binary and then
     * repairs only digits above 9. So 0 + 18 is 0x12, which reads as 12.
     */
    private static int addAsTheNesDoes(int twoDigits, int points) {
        int sum = twoDigits / 10 * 16 + twoDigits % 10 + points;
        sum += sum % 16 > 9 ? 6 : 0;
        int tens = sum / 16;
        return 10 * tens + (tens > 9 ? 0 : sum % 16);
    }

    /** Returns a score with points added, up to the cap. */
    public long add(long score, long earned) {
        return Math.min(cap, score + earned);
    }
}
