package tetris.core.search;

import java.util.List;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;

/**
 * A shortcut for asking about one place. Nearly all are a straight drop from the {@link Sky}, or a few moves past one, so
 * working backward finds a way sooner than a generator can be set up. Finding none proves nothing.
 */
final class Retrace {
    /** A T-spin triple takes a shift and two turns after its drop. */
    private static final int MOST_MOVES = 3;

    private Retrace() {}

    static boolean findsWay(Position position, Placement from, Placement target) {
        int sky = Sky.of(position.rules(), from.piece()).row(from);
        if (sky <= position.board().height() || !position.fits(target) || position.canMove(target, 0, -1)) {
            return false;
        }
        for (int moves = 0; moves <= MOST_MOVES; moves++) {
            if (comesFromSky(position, sky, target, moves, true)) {
                return true;
            }
        }
        return false;
    }

    /** Only the last move decides the spin. */
    private static boolean comesFromSky(Position position, int sky, Placement piece, int moves, boolean last) {
        boolean canSlide = piece.spin() == Spin.NONE;
        if (moves == 0) {
            int rows = sky - piece.bottom();
            return canSlide && rows >= 0 && position.dropDistance(piece.moved(0, rows)) >= rows;
        }
        for (int dx = -1; dx <= 1 && canSlide; dx += 2) {
            if (position.canMove(piece, dx, 0) && comesFromSky(position, sky, piece.moved(dx, 0), moves - 1, false)) {
                return true;
            }
        }
        for (Button button : position.rules().controls().buttons()) {
            if (button.quarterTurns() != 0 && turnsFromSky(position, sky, piece, button, moves, last)) {
                return true;
            }
        }
        return false;
    }

    private static boolean turnsFromSky(
            Position position, int sky, Placement piece, Button button, int moves, boolean last) {
        Piece kind = piece.piece();
        int turn = Math.floorMod(
                piece.turn() - button.quarterTurns(), kind.shapes().size());
        List<Cell> kicks = kind.kicks().of(turn, piece.turn());
        for (int test = 0; test <= kicks.size(); test++) {
            Cell by = test == 0 ? new Cell(0, 0) : kicks.get(test - 1);
            Placement before = new Placement(kind, turn, piece.x() - by.x(), piece.y() - by.y());
            if (position.fits(before)
                    && position.turned(before, button)
                            .filter(after -> after.hasCellsOf(piece) && (!last || after.spin() == piece.spin()))
                            .isPresent()
                    && comesFromSky(position, sky, before, moves - 1, false)) {
                return true;
            }
        }
        return false;
    }
}
