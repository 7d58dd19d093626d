package tetris.core.bot;

import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * The end of one line of play in a {@link Beam}.
 *
 * @param first the placement that the line starts with
 * @param position what it leads to
 * @param hand the pieces that are left
 * @param threat the garbage that is not on the board
 * @param toGo the rows that still stand between it and the goal
 * @param garbage how many of the lowest rows are a dig's
 * @param earned what its moves are worth
 * @param worth that, and what its stack is worth
 */
record Node(
        Placement first, Position position, Hand hand, Threat threat, int toGo, int garbage, long earned, long worth) {
    /**
     * Which of the pieces in sight are left, by their index in the search's queue.
     *
     * @param next the one that enters next
     * @param held the one in hold, or {@link #EMPTY} if there is none or it is out of sight
     */
    record Hand(int next, int held) {
        static final int EMPTY = -1;
    }

    /**
     * An opponent's garbage. Nobody can see where its holes will be, so it only lifts the stack.
     *
     * @param waiting rows that can still be cancelled
     * @param risen rows that have risen since the search began
     */
    record Threat(int waiting, int risen) {
        Threat after(int attack, boolean cleared, int cap) {
            if (waiting == 0) {
                return this;
            }
            int left = Math.max(0, waiting - attack);
            int rising = cleared ? 0 : Math.min(left, cap);
            return new Threat(left - rising, risen + rising);
        }
    }
}
