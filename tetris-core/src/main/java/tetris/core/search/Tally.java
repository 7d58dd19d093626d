package tetris.core.search;

/**
 * A game's running totals.
 *
 * @param score points so far
 * @param lines rows cleared
 * @param level the level now
 * @param startLevel the level at the start
 * @param pieces pieces locked
 * @param attack garbage rows earned, those spent on cancelling included
 * @param streak the length of the combo: how many pieces in a row have just cleared rows
 * @param streakRows the rows that those pieces cleared
 * @param chain whether back-to-back is active: the latest clear was a tetris or a spin
 * @param fixedLevel whether the level stays where it started, whatever the rules say
 */
public record Tally(
        long score,
        long lines,
        int level,
        int startLevel,
        long pieces,
        long attack,
        int streak,
        int streakRows,
        boolean chain,
        boolean fixedLevel) {
    /** Returns the tally before the first piece. */
    public static Tally start(int level) {
        return start(level, false);
    }

    /** Returns the tally before the first piece, for a game whose level may be {@linkplain #fixedLevel() fixed}. */
    public static Tally start(int level, boolean fixedLevel) {
        return new Tally(0, 0, level, level, 0, 0, 0, 0, false, fixedLevel);
    }

    /** Returns this tally with another score. */
    public Tally withScore(long newScore) {
        return new Tally(newScore, lines, level, startLevel, pieces, attack, streak, streakRows, chain, fixedLevel);
    }

    /** Returns this tally with another level. */
    public Tally withLevel(int newLevel) {
        return new Tally(score, lines, newLevel, startLevel, pieces, attack, streak, streakRows, chain, fixedLevel);
    }
}
