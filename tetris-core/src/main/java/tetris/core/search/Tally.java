package tetris.core.search;

/**
 * A game's running totals.
 *
 * @param score points so far
 * @param lines rows cleared
 * @param level the level now
 * @param pieces pieces locked
 * @param attack garbage rows earned, those spent on cancelling included
 * @param streak the length of the combo: how many pieces in a row have just cleared rows
 * @param streakRows the rows that those pieces cleared
 * @param backToBack how many of the latest clears in a row were difficult, which is a tetris or a spin. It stops at
 *     {@link #MAX_BACK_TO_BACK}
 * @param conditions the rest of what scoring depends on
 */
public record Tally(
        long score,
        long lines,
        int level,
        long pieces,
        long attack,
        int streak,
        int streakRows,
        short backToBack,
        Conditions conditions) {
    /** The highest {@link #backToBack()}. The count is narrow because every lock of a search makes a tally. */
    public static final int MAX_BACK_TO_BACK = Short.MAX_VALUE;

    /**
     * What most locks leave as it is, so that the tallies of a search can share it.
     *
     * @param startLevel the level at the start
     * @param fixedLevel whether the level stays where it started, whatever the rules say
     * @param overtime for how many frames the attack multiplier has {@linkplain tetris.core.rules.Attack#growth() grown}
     * @param garbageRows how many rows at the bottom of the stack are garbage. They are counted only under rules that
     *     {@linkplain tetris.core.rules.Attack#garbageClear() reward clearing them}
     */
    public record Conditions(int startLevel, boolean fixedLevel, int overtime, int garbageRows) {
        Conditions withOvertime(int frames) {
            return new Conditions(startLevel, fixedLevel, frames, garbageRows);
        }

        Conditions withGarbageRows(int rows) {
            return rows == garbageRows ? this : new Conditions(startLevel, fixedLevel, overtime, rows);
        }
    }

    /** Returns the tally before the first piece. */
    public static Tally start(int level) {
        return start(level, false);
    }

    /** Returns the tally before the first piece, for a game whose level may be {@linkplain #fixedLevel() fixed}. */
    public static Tally start(int level, boolean fixedLevel) {
        return new Tally(0, 0, level, 0, 0, 0, 0, (short) 0, new Conditions(level, fixedLevel, 0, 0));
    }

    /** Returns the level at the start. */
    public int startLevel() {
        return conditions.startLevel;
    }

    /** Returns whether the level stays where it started, whatever the rules say. */
    public boolean fixedLevel() {
        return conditions.fixedLevel;
    }

    /** Returns the {@linkplain Conditions#garbageRows() rows of garbage} at the bottom of the stack. */
    public int garbageRows() {
        return conditions.garbageRows;
    }

    /** Returns whether back-to-back is active, so that a difficult clear would earn its bonus. */
    public boolean chain() {
        return backToBack > 0;
    }

    /** Returns this tally in the middle of a combo of some singles. */
    public Tally withCombo(int clears) {
        return new Tally(score, lines, level, pieces, attack, clears, clears, backToBack, conditions);
    }

    /** Returns this tally with another {@link #backToBack()} count. */
    public Tally withBackToBack(int clears) {
        return new Tally(score, lines, level, pieces, attack, streak, streakRows, capped(clears), conditions);
    }

    /** Returns this tally with another score. */
    public Tally withScore(long newScore) {
        return new Tally(newScore, lines, level, pieces, attack, streak, streakRows, backToBack, conditions);
    }

    /** Returns this tally with another level. */
    public Tally withLevel(int newLevel) {
        return new Tally(score, lines, newLevel, pieces, attack, streak, streakRows, backToBack, conditions);
    }

    Tally with(Conditions newConditions) {
        return new Tally(score, lines, level, pieces, attack, streak, streakRows, backToBack, newConditions);
    }

    static short capped(int backToBack) {
        return (short) Math.min(backToBack, MAX_BACK_TO_BACK);
    }
}
