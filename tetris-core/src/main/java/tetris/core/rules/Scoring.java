package tetris.core.rules;

import java.util.Optional;

/**
 * How a game is scored.
 *
 * @param points for a lock
 * @param softDrop points for each soft-dropped row, up to 10,000
 * @param hardDrop points for each hard-dropped row, up to 10,000
 * @param pushDown whether a lock earns the soft-drop steps of the hold that ended in it, less one
 * @param cap the highest score, from 1 to {@link #NO_CAP}
 * @param grades if the game has them
 */
public record Scoring(Points points, int softDrop, int hardDrop, boolean pushDown, long cap, Optional<Grades> grades) {
    /** The cap of a game that has none. A {@code double}, and so any JSON reader, still holds it exactly. */
    public static final long NO_CAP = 999_999_999_999_999L;

    /** Refuses points that are out of range. */
    public Scoring {
        Key.SOFT_POINTS.check(softDrop);
        Key.HARD_POINTS.check(hardDrop);
        Key.CAP.require(cap >= 1 && cap <= NO_CAP, cap);
    }

    /** Returns a score with points added, up to the cap. */
    public long add(long score, long earned) {
        return Math.min(cap, score + earned);
    }
}
