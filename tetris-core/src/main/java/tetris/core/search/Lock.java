package tetris.core.search;

import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.rules.AttackParts;
import tetris.core.rules.Clear;
import tetris.core.rules.Ending;

/**
 * What locking a piece did.
 *
 * @param placement where it locked
 * @param stamped the board with the piece on it, before rows cleared
 * @param clear the rows, spin and combo
 * @param points earned, apart from those for dropping
 * @param attackParts garbage rows earned
 * @param after the position that it left
 * @param ending the top-out that it caused, if any
 */
public record Lock(
        Placement placement,
        Board stamped,
        Clear clear,
        long points,
        AttackParts attackParts,
        Position after,
        Optional<Ending> ending) {
    /** Returns all the garbage rows that it earned, before any are spent on cancelling. */
    public int attack() {
        return attackParts.total();
    }

    /** Returns the ticks until its rows are gone, given the tick at which it happened. That is 0 if it cleared none. */
    public int clearDelay(long tick) {
        return after.rules()
                .timing()
                .clearDelayAt(tick, placement.y(), clear.rows(), after.tally().level());
    }

    /** Returns the ticks that the rules put between it and the next piece, given the tick at which it happened. */
    public int spawnDelay(long tick) {
        return after.rules()
                .timing()
                .spawnDelayAt(tick, placement.y(), clear.rows(), after.tally().level());
    }
}
