package tetris.core.bot.beam;

import tetris.core.search.HoldQueue;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * A state in a {@link BeamSearch}, reached by a sequence of placements.
 *
 * @param first the placement that the sequence starts with
 * @param position the position after the sequence
 * @param queue where the pieces that are left spawn
 * @param pending the incoming garbage, which is not on the board
 * @param rowsToGo the rows still to clear for the goal
 * @param garbageRows how many of the lowest rows are garbage to dig through
 * @param reward the sum of the rewards of the placements
 * @param score the reward, plus the evaluation of this state
 */
record Node(
        Placement first,
        Position position,
        HoldQueue<Placement> queue,
        PendingGarbage pending,
        int rowsToGo,
        int garbageRows,
        long reward,
        long score) {
    /**
     * An opponent's garbage. Nobody can see where its holes will be, so it only lifts the stack.
     *
     * @param waiting rows that can still be cancelled
     * @param risen rows that have risen since the search began
     */
    record PendingGarbage(int waiting, int risen) {
        PendingGarbage after(int attack, boolean cleared, int cap) {
            if (waiting == 0) {
                return this;
            }
            int left = Math.max(0, waiting - attack);
            int rising = cleared ? 0 : Math.min(left, cap);
            return new PendingGarbage(left - rising, risen + rising);
        }
    }
}
