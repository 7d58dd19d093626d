package tetris.core.search.rotation;

import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/** One rotation of one piece: the push off the wall, the kicks, and whether it is a spin. */
public final class Rotating {
    /** SRS's fifth test, the kick of a T-spin triple, makes a mini spin a full one. Half turns are excepted. */
    private static final int UPGRADING_TEST = 5;

    private Rotating() {}

    public static Optional<Placement> rotate(Position position, Placement from, Button button) {
        Piece piece = from.piece();
        Board board = position.board();
        int rotation = piece.turnAfter(from.turn(), button);
        Shape shape = piece.shape(rotation);
        int startX = pushedFromWall(position.rules(), shape, from.x());
        int x = startX;
        int y = from.y();
        int test = 1;
        while (!position.fits(shape, x, y)) {
            List<Cell> kicks = piece.kicks().of(from.turn(), rotation);
            if (test > kicks.size() || (test == 1 && refusesKicks(board, piece, from.turn(), shape, x, y))) {
                return Optional.empty();
            }
            x = startX + kicks.get(test - 1).x();
            y = from.y() + kicks.get(test - 1).y();
            test++;
        }
        Spin spin = piece.canSpin()
                ? spin(board, piece, shape, x, y, test > 1 && test == upgradingTest(position.rules(), rotation, button))
                : Spin.NONE;
        return Optional.of(new Placement(piece, rotation, x, y, spin));
    }

    /**
     * Returns which test of a rotation makes a mini T-spin a full one, or 0 if none does. The rotation without a kick is
     * test 1.
     */
    static int upgradingTest(Rules rules, int toRotation, Button button) {
        return button != Button.HALF_TURN && rules.rotation().spinUpgrade().contains(toRotation) ? UPGRADING_TEST : 0;
    }

    /**
     * Judges the rotation that has just left a piece's shape anchored at (x, y).
     *
     * @param upgraded whether it took the {@link #upgradingTest}
     */
    public static Spin spin(Board board, Piece piece, Shape shape, int x, int y, boolean upgraded) {
        Spin byCorners = piece.spins() ? threeCornerSpin(board, shape, x, y, upgraded) : Spin.NONE;
        return byCorners == Spin.NONE && piece.immobileSpins() && isImmobile(board, shape, x, y)
                ? Spin.MINI
                : byCorners;
    }

    /** Only the stack, the walls and the floor hold a piece in. The ceiling does not. */
    private static boolean isImmobile(Board board, Shape shape, int x, int y) {
        return !board.fits(shape, x, y + 1)
                && !board.fits(shape, x, y - 1)
                && !board.fits(shape, x - 1, y)
                && !board.fits(shape, x + 1, y);
    }

    private static Spin threeCornerSpin(Board board, Shape shape, int x, int y, boolean upgraded) {
        Cell middle = shape.junctions().get(0);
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
            return Spin.NONE;
        }
        return blockedInFront == 2 || upgraded ? Spin.FULL : Spin.MINI;
    }

    /** Returns the column that a rotation into a shape starts from, after any push off the wall. */
    static int pushedFromWall(Rules rules, Shape shape, int x) {
        int rightmost = rules.field().width() - shape.width() - shape.left();
        return rules.rotation().pushFromWall() ? Math.max(-shape.left(), Math.min(x, rightmost)) : x;
    }

    /**
     * TGM's centre-column rule: no kick is tried if the first blocked cell, in reading order, is in the middle column.
     */
    public static boolean refusesKicks(Board board, Piece piece, int fromRotation, Shape shape, int x, int y) {
        if (piece.centreColumnRule() && fromRotation % 2 == 0) {
            for (int i = 0; i < shape.cells().size(); i++) {
                Cell cell = shape.cells().get(i);
                if (board.isBlocked(x + cell.x(), y + cell.y())) {
                    return cell.x() == shape.boxLeft() + shape.boxWidth() / 2;
                }
            }
        }
        return false;
    }
}
