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
 * @param backToBack how many of the latest clears in a row were difficult, which is a tetris or a spin. It stops at {@link #MAX_BACK_TO_BACK}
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
        short backToBack,
        boolean fixedLevel) {
    /** The highest {@link #backToBack()}. The count is narrow because every lock of a search makes a tally. */
    public static final int MAX_BACK_TO_BACK = Short.MAX_VALUE;

    /** Returns the tally before the first piece. */
    public static Tally start(int level) {
        return start(level, false);
    }

    /** Returns the tally before the first piece, for a game whose level may be {@linkplain #fixedLevel() fixed}. */
    public static Tally start(int level, boolean fixedLevel) {
        return new Tally(0, 0, level, level, 0, 0, 0, 0, (short) 0, fixedLevel);
    }

    /** Returns whether back-to-back is active, so that a difficult clear would earn its bonus. */
    public boolean chain() {
        return backToBack > 0;
    }

    /** Returns this tally in the middle of a combo of some singles. */
    public Tally withCombo(int clears) {
        return new Tally(score, lines, level, startLevel, pieces, attack, clears, clears, backToBack, fixedLevel);
    }

    /** Returns this tally with another {@link #backToBack()} count. */
    public Tally withBackToBack(int clears) {
        return new Tally(
                score, lines, level, startLevel, pieces, attack, streak, streakRows, capped(clears), fixedLevel);
    }

    static short capped(int backToBack) {
        return (short) Math.min(backToBack, MAX_BACK_TO_BACK);
    }

    /** Returns this tally with another score. */
    public Tally withScore(long newScore) {
        return new Tally(
                newScore, lines, level, startLevel, pieces, attack, streak, streakRows, backToBack, fixedLevel);
    }

    /** Returns this tally with another level. */
    public Tally withLevel(int newLevel) {
        return new Tally(
                score, lines, newLevel, startLevel, pieces, attack, streak, streakRows, backToBack, fixedLevel);
    }
}
