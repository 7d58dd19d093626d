package tetris.frontend.session;

import tetris.core.rules.Clear;
import tetris.core.search.Lock;

/**
 * The streaks that players keep count of.
 *
 * @param drought the pieces that have locked since the last I
 * @param burn the rows cleared since the last tetris
 * @param bestBackToBack the most tetrises and spins in a row, with no other clear between them
 */
public record Streaks(int drought, int longestDrought, int burn, int bestBackToBack) {
    /** The rows of a tetris. */
    public static final int TETRIS = 4;

    static final Streaks NONE = new Streaks(0, 0, 0, 0);

    Streaks after(Lock lock) {
        Clear clear = lock.clear();
        int newDrought = lock.placement().piece().letter() == 'I' ? 0 : drought + 1;
        return new Streaks(
                newDrought,
                Math.max(longestDrought, newDrought),
                clear.rows() >= TETRIS ? 0 : burn + clear.rows(),
                Math.max(bestBackToBack, lock.after().tally().backToBack()));
    }
}
