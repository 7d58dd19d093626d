package tetris.core.rules;

import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;

/** Whether a piece was turned into place, by the three-corner rule. */
public enum Spin {
    /** No spin. */
    NONE,
    /** Three corners are blocked, but only one of the two beside the point. */
    MINI,
    /** Three corners are blocked, among them both beside the point; or a mini by the last kick of a quarter turn. */
    FULL;

    /** The middle of a T has this many neighbours. */
    static final int JUNCTION_ARMS = 3;

    /** The test, counting the unkicked one as 1, that makes a quarter turn's mini a full spin. */
    private static final int UPGRADING_TEST = 5;

    /**
     * Judges the turn that has just left a {@linkplain Piece#spins() spinning} shape anchored at (x, y).
     *
     * @param test which try fitted, counting the unkicked one as 1
     */
    public static Spin of(Board board, Shape shape, int x, int y, Button turn, int test) {
        Cell middle = middle(shape);
        int blocked = 0;
        int blockedInFront = 0;
        for (int dx = -1; dx <= 1; dx += 2) {
            for (int dy = -1; dy <= 1; dy += 2) {
                if (board.isBlocked(x + middle.x() + dx, y + middle.y() + dy)) {
                    blocked++;
                    // A front corner lies between two arms; a back corner touches one.
                    boolean front = shape.has(middle.x() + dx, middle.y()) && shape.has(middle.x(), middle.y() + dy);
                    blockedInFront += front ? 1 : 0;
                }
            }
        }
        if (blocked < 3) {
            return NONE;
        }
        return blockedInFront == 2 || (test == UPGRADING_TEST && turn != Button.HALF_TURN) ? FULL : MINI;
    }

    /** Returns the cell of a {@linkplain Piece#spins() spinning} shape whose corners count, from its anchor. */
    public static Cell middle(Shape shape) {
        for (int i = 0; i < shape.cells().size(); i++) {
            Cell cell = shape.cells().get(i);
            if (shape.neighbours(cell.x(), cell.y()) == JUNCTION_ARMS) {
                return cell;
            }
        }
        throw new IllegalArgumentException("shape: " + shape + " has no T in it");
    }
}
