package tetris.core.search;

import java.util.Optional;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.AttackParts;
import tetris.core.rules.Clear;
import tetris.core.rules.Ending;
import tetris.core.rules.Field;
import tetris.core.rules.Rules;

/**
 * Locks a piece: puts its blocks on the board, clears rows, and checks for a top-out. {@link LockScoring} scores it.
 * The game, the search and the bots all use this one function.
 */
final class Placing {
    private static final Shape ONE_CELL = Shape.parse("#");

    private Placing() {}

    static Lock place(Position position, Placement piece, int colour, int softDropFrames) {
        Rules rules = position.rules();
        Tally before = position.tally();
        Board stamped =
                stamp(rules, position.board(), piece, new Block(piece.piece().letter(), colour));
        Optional<Ending> lost = endingBeforeClearing(rules, position.board(), piece);
        int rows = lost.isPresent() ? 0 : stamped.fullRowCount();
        Board board = rows == 0 ? stamped : stamped.cleared();
        Clear clear = lost.isPresent()
                ? LockScoring.NO_CLEAR
                : LockScoring.classify(rules, before, rows, piece.spin(), board.isEmpty());
        long points = LockScoring.points(rules, before, clear, softDropFrames);
        int garbageCleared = rows == 0 ? 0 : fullRowsBelow(stamped, before.garbageRows());
        AttackParts attack = LockScoring.attack(rules, before, clear, garbageCleared);
        Tally after = LockScoring.tallyAfter(rules, before, clear, points, attack.total(), garbageCleared);
        Optional<Ending> ending = lost.isPresent() ? lost : endingAfterClearing(rules, board);
        return new Lock(piece, stamped, clear, points, attack, new Position(rules, board, after), ending);
    }

    private static int fullRowsBelow(Board board, int height) {
        int full = 0;
        for (int y = 0; y < height; y++) {
            full += Long.bitCount(board.row(y)) == board.width() ? 1 : 0;
        }
        return full;
    }

    /** Returns the board with a piece's blocks on it, before rows clear. */
    static Board stamp(Rules rules, Board board, Placement piece, Block block) {
        Field field = rules.field();
        if (!field.hiddenCellsVanish() || piece.top() < field.height()) {
            return board.with(piece.shape(), piece.x(), piece.y(), block);
        }
        Board stamped = board;
        for (Cell cell : piece.cells()) {
            stamped = cell.y() < field.height() ? stamped.with(ONE_CELL, cell.x(), cell.y(), block) : stamped;
        }
        return stamped;
    }

    /** Returns whether a lock that turns one board into another ends the game. */
    static boolean loses(Rules rules, Board before, Placement piece, Board after) {
        return endingBeforeClearing(rules, before, piece).isPresent()
                || endingAfterClearing(rules, after).isPresent();
    }

    /** Returns whether a stack is so low that no piece that spawns and rests on it can end the game. */
    static boolean isSafe(Rules rules, Board board) {
        int limit = Math.min(rules.field().height(), rules.entry().y(rules.field()));
        return board.height() + Shape.MAX_SIZE < limit;
    }

    /** Returns a row such that no piece that fits wholly below it can end the game by locking. */
    static int safeHeight(Rules rules, Board board) {
        if (endingAfterClearing(rules, board).isPresent()) {
            return 0;
        }
        int topRow = rules.field().height() - 1;
        return rules.endings().contains(Ending.NO_FALL)
                ? Math.min(topRow, rules.entry().y(rules.field()) - Shape.MAX_SIZE)
                : topRow;
    }

    private static Optional<Ending> endingBeforeClearing(Rules rules, Board board, Placement piece) {
        int height = rules.field().height();
        Shape shape = piece.shape();
        int bottom = piece.y() + shape.bottom();
        if (!board.fits(shape, piece.x(), piece.y())) {
            return Optional.of(Ending.OVERLAP);
        } else if (bottom >= height && rules.endings().contains(Ending.LOCK_OUT)) {
            return Optional.of(Ending.LOCK_OUT);
        } else if (bottom + shape.height() > height && rules.endings().contains(Ending.PARTIAL_LOCK_OUT)) {
            return Optional.of(Ending.PARTIAL_LOCK_OUT);
        } else if (piece.y() >= rules.entry().y(rules.field())
                && rules.endings().contains(Ending.NO_FALL)) {
            return Optional.of(Ending.NO_FALL);
        }
        return Optional.empty();
    }

    private static Optional<Ending> endingAfterClearing(Rules rules, Board board) {
        return board.height() >= rules.field().height() && rules.endings().contains(Ending.TOP_ROW)
                ? Optional.of(Ending.TOP_ROW)
                : Optional.empty();
    }
}
