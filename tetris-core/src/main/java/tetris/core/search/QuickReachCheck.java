package tetris.core.search;

import java.util.List;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;
import tetris.core.search.bitboard.OpenRows;

/**
 * A fast check of whether one placement can be reached. Nearly all are a straight drop from the {@link OpenRows}, or a
 * few moves past one, so searching backward finds a way sooner than a generator can be set up. If it finds none, the
 * caller must still ask the generator.
 */
final class QuickReachCheck {
    /** A T-spin triple takes a shift and two turns after its drop. */
    private static final int MAX_MOVES = 3;

    private QuickReachCheck() {}

    static boolean findsWay(Position position, Placement from, Placement target) {
        int openRow = OpenRows.of(position.rules(), from.piece()).row(from);
        if (openRow <= position.board().height() || !position.fits(target) || position.canMove(target, 0, -1)) {
            return false;
        }
        for (int moves = 0; moves <= MAX_MOVES; moves++) {
            if (isReachable(position, openRow, target, moves, true)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns whether a straight drop and exactly this many moves lead to a placement. Only the last decides the spin.
     */
    private static boolean isReachable(Position position, int openRow, Placement piece, int moves, boolean last) {
        boolean canSlide = piece.spin() == Spin.NONE;
        if (moves == 0) {
            int rows = openRow - piece.bottom();
            return canSlide && rows >= 0 && position.dropDistance(piece.moved(0, rows)) >= rows;
        }
        for (int dx = -1; dx <= 1 && canSlide; dx += 2) {
            if (position.canMove(piece, dx, 0)
                    && isReachable(position, openRow, piece.moved(dx, 0), moves - 1, false)) {
                return true;
            }
        }
        for (Button button : position.rules().controls().buttons()) {
            if (button.quarterTurns() != 0 && isReachableByRotation(position, openRow, piece, button, moves, last)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isReachableByRotation(
            Position position, int openRow, Placement piece, Button button, int moves, boolean last) {
        Piece kind = piece.piece();
        int rotation = Math.floorMod(
                piece.turn() - button.quarterTurns(), kind.shapes().size());
        List<Cell> kicks = kind.kicks().of(rotation, piece.turn());
        for (int test = 0; test <= kicks.size(); test++) {
            Cell by = test == 0 ? new Cell(0, 0) : kicks.get(test - 1);
            Placement before = new Placement(kind, rotation, piece.x() - by.x(), piece.y() - by.y());
            if (position.fits(before)
                    && position.turned(before, button)
                            .filter(after -> after.hasCellsOf(piece) && (!last || after.spin() == piece.spin()))
                            .isPresent()
                    && isReachable(position, openRow, before, moves - 1, false)) {
                return true;
            }
        }
        return false;
    }
}
