package tetris.core.bot.eval;

import java.util.List;
import tetris.core.rules.Attack;
import tetris.core.search.HoldQueue;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.core.search.Tally;

/**
 * All that a search knows of a state apart from its stack. Most placements of a piece leave the same context.
 *
 * @param queue where the visible pieces that are left spawn
 * @param bag the letters that the bag has left after those, or none if it is new or unknown
 * @param tally the totals, with the combo and back-to-back
 * @param pending the incoming garbage, which is not on the board
 * @param digging whether only rows of garbage count toward the goal
 * @param rowsToGo the rows still to clear for the goal
 * @param garbageRows how many of the lowest rows are garbage to dig through
 */
public record Context(
        HoldQueue<Placement> queue,
        String bag,
        Tally tally,
        PendingGarbage pending,
        boolean digging,
        int rowsToGo,
        int garbageRows) {
    /** Returns the context after a lock that may follow a hold, and clears {@code dug} rows of a dig's garbage. */
    public Context after(Lock lock, boolean holds, int dug) {
        int rows = lock.clear().rows();
        return new Context(
                holds ? queue.afterHold() : queue.afterCurrent(),
                bag,
                lock.after().tally(),
                pending.after(
                        lock.attack(), rows > 0, lock.after().rules().garbage().cap()),
                digging,
                rowsToGo - (digging ? dug : rows),
                garbageRows - dug);
    }

    /** Returns this context, whose queue is spent and whose rules have hold, once a piece has come from the bag. */
    public Context dealt(Placement spawn, String bagLeft) {
        return new Context(
                HoldQueue.of(List.of(spawn), queue.hold()), bagLeft, tally, pending, digging, rowsToGo, garbageRows);
    }

    /** Returns whether the goal is reached. */
    public boolean isWon() {
        return rowsToGo <= 0;
    }

    /** Returns a hash of what, beside the stack, tells apart the states of one depth of a search. */
    public long hash(Attack attack) {
        long hold = queue.hold().isEmpty() ? 0 : queue.hold().get().piece().letter();
        return ColumnBoard.mix(ColumnBoard.mix(hold, Chains.key(attack, tally)), pending.risen());
    }
}
