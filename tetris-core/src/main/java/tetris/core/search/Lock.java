package tetris.core.search;

import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.rules.Clear;
import tetris.core.rules.Ending;

/**
 * What locking a piece did.
 *
 * @param placement where it locked
 * @param stamped the board with the piece on it, before rows cleared
 * @param clear the rows, spin and combo
 * @param points earned, apart from those for dropping
 * @param attack garbage rows earned
 * @param after the position that it left
 * @param ending the top-out that it caused, if any
 */
public record Lock(
        Placement placement,
        Board stamped,
        Clear clear,
        long points,
        int attack,
        Position after,
        Optional<Ending> ending) {}
