package tetris.frontend.drill;

import tetris.frontend.text.Texts;

/**
 * A player's results in one drill.
 *
 * @param streak the successes since the last failure
 * @param recent the last {@link #RECENT} tries, oldest first: {@code +} for a success and {@code -} for a failure
 */
public record DrillRecord(long tries, long successes, long streak, long bestStreak, String recent) {
    /** How many of the latest tries are kept one by one. */
    public static final int RECENT = 20;

    /** That of a drill that was never tried. */
    public static final DrillRecord NONE = new DrillRecord(0, 0, 0, 0, "");

    /** Refuses counts that cannot go together. */
    public DrillRecord {
        if (streak < 0 || streak > bestStreak || bestStreak > successes || successes > tries) {
            throw new IllegalArgumentException("the counts do not add up");
        } else if (!recent.matches("[-+]*") || recent.length() != Math.min(tries, RECENT)) {
            throw new IllegalArgumentException("expected a + or a - for each of the latest tries");
        }
    }

    public DrillRecord after(boolean success) {
        long newStreak = success ? streak + 1 : 0;
        return new DrillRecord(
                tries + 1,
                successes + (success ? 1 : 0),
                newStreak,
                Math.max(bestStreak, newStreak),
                recent.substring(recent.length() == RECENT ? 1 : 0) + (success ? '+' : '-'));
    }

    /** Returns the share of all tries that succeeded, in whole percent and rounded down; 0 if there were none. */
    public int percent() {
        return tries == 0 ? 0 : (int) (100.0 * successes / tries);
    }

    /** Returns the success rate and the number of tries in words, or nothing if there were none. */
    public String rate(Texts texts) {
        return tries == 0 ? "" : texts.get("drill.rate", percent(), tries);
    }
}
