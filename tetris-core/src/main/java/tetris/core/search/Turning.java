package tetris.core.search;

import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;

/** One turn of a piece: the push from the wall, the kicks and the spin. */
final class Turning {
    private Turning() {}

    static Optional<Placement> turn(Position position, Placement from, Button button) {
        Piece piece = from.piece();
        Board board = position.board();
        int turn = piece.turnAfter(from.turn(), button);
        Shape shape = piece.shape(turn);
        int startX = position.rules().rotation().pushFromWall() ? betweenWalls(board, shape, from.x()) : from.x();
        int x = startX;
        int y = from.y();
        int test = 1;
        while (!position.fits(shape, x, y)) {
            List<Cell> kicks = piece.kicks().of(from.turn(), turn);
            if (test > kicks.size() || (test == 1 && refusesKicks(board, from, shape, x))) {
                return Optional.empty();
            }
            x = startX + kicks.get(test - 1).x();
            y = from.y() + kicks.get(test - 1).y();
            test++;
        }
        Spin spin = piece.spins() ? Spin.of(board, shape, x, y, button, test) : Spin.NONE;
        return Optional.of(new Placement(piece, turn, x, y, spin));
    }

    private static int betweenWalls(Board board, Shape shape, int x) {
        return Math.max(-shape.left(), Math.min(x, board.width() - shape.width() - shape.left()));
    }

    /** The centre-column rule: the first blocked cell, in reading order, decides. */
    private static boolean refusesKicks(Board board, Placement from, Shape shape, int x) {
        if (from.piece().centreColumnRule() && from.turn() % 2 == 0) {
            for (Cell cell : shape.cells()) {
                if (board.isBlocked(x + cell.x(), from.y() + cell.y())) {
                    return cell.x() == shape.boxLeft() + shape.boxWidth() / 2;
                }
            }
        }
        return false;
    }
}
