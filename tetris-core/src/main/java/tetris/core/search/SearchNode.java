package tetris.core.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tetris.core.rules.Ending;
import tetris.core.rules.Piece;

/**
 * A node of a search through known pieces. It has no clock and no garbage, and each piece starts from its {@linkplain
 * Position#entry spawn position}.
 *
 * @param position the rules, the stack and the totals
 * @param queue the pieces that are left
 */
public record SearchNode(Position position, HoldQueue<Piece> queue) {
    /**
     * One move from a node.
     *
     * @param holds whether the player holds first
     * @param lock where the piece locks, and what that earns
     * @param node what it leaves
     */
    public record Child(boolean holds, Lock lock, SearchNode node) {}

    /**
     * Returns every move that does not top out: those of the current piece, and then those after a hold.
     *
     * @param moves a generator for this position's rules
     */
    public List<Child> children(MoveGenerator moves) {
        if (queue.hasCurrent() && blocksOut(queue.current())) {
            return List.of();
        }
        List<Child> children = new ArrayList<>();
        if (queue.hasCurrent()) {
            addChildren(children, moves, false);
        }
        if (queue.canHold()) {
            addChildren(children, moves, true);
        }
        return Collections.unmodifiableList(children);
    }

    private boolean blocksOut(Piece piece) {
        return !position.fits(position.entry(piece))
                && position.rules().endings().contains(Ending.BLOCK_OUT);
    }

    private void addChildren(List<Child> children, MoveGenerator moves, boolean holds) {
        HoldQueue<Piece> left = holds ? queue.afterHold() : queue.afterCurrent();
        for (Placement placement : moves.placements(position, holds ? queue.byHold() : queue.current())) {
            Lock lock = position.place(placement);
            if (lock.ending().isEmpty()) {
                children.add(new Child(holds, lock, new SearchNode(lock.after(), left)));
            }
        }
    }
}
