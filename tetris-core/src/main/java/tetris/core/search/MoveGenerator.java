package tetris.core.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;

/** Finds where a piece can rest if gravity does not hurry it. */
public final class MoveGenerator {
    private MoveGenerator() {}

    /** Returns whether a piece can come to rest on the cells of a target, with the target's spin. */
    public static boolean reaches(Position position, Placement from, Placement target) {
        Controls controls = position.rules().controls();
        Set<Placement> seen = new HashSet<>();
        Deque<Placement> open = new ArrayDeque<>();
        open.add(from);
        while (!open.isEmpty()) {
            Placement piece = open.remove();
            if (!seen.add(piece)) {
                continue;
            }
            if (position.canMove(piece, 0, -1)) {
                open.add(piece.moved(0, -1));
            } else if (piece.spin() == target.spin() && piece.cells().equals(target.cells())) {
                return true;
            }
            for (Button button : controls.buttons()) {
                int dx = button == Button.LEFT ? -1 : button == Button.RIGHT ? 1 : 0;
                if (dx != 0 && position.canMove(piece, dx, 0)) {
                    open.add(piece.moved(dx, 0));
                } else if (button.quarterTurns() != 0) {
                    position.turned(piece, button).ifPresent(open::add);
                }
            }
        }
        return false;
    }
}
