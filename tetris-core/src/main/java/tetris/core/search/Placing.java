package tetris.core.search;

import tetris.core.rules.Field;
import tetris.core.board.Cell;
import java.util.Optional;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.rules.Clear;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.rules.Scoring;
import tetris.core.rules.Spin;

/** The one placement function: lock, clear, score, attack. */
final class Placing {
    private static final Clear NOTHING = new Clear(0, Spin.NONE, false, 0, 0, false);

    private static final Shape ONE_CELL = Shape.parse("#");

    private Placing() {}

    static Lock place(Position position, Placement piece, int colour, int pushed) {
        Rules rules = position.rules();
        Tally before = position.tally();
        Board stamped = stamp(rules, position.board(), piece, new Block(piece.piece().letter(), colour));
        Optional<Ending> lost = endingBeforeClearing(rules, position.board(), piece);
        int rows = lost.isPresent() ? 0 : stamped.fullRowCount();
        Board board = rows == 0 ? stamped : stamped.cleared();
        Clear clear = lost.isPresent() ? NOTHING : judge(before, rows, piece.spin(), board);

        Scoring scoring = rules.scoring();
        long lines = before.lines() + rows;
        int levelByRows = levelAfter(rules, before, rows, before.score());
        long points = scoring.points().of(clear, before.level(), levelByRows, pushed)
                + scoring.pushDownPoints(before.score(), pushed);
        long score = scoring.add(before.score(), points);
        int attack = rules.attack().of(clear);
        Tally after = new Tally(
                score,
                lines,
                points == 0 ? levelByRows : levelAfter(rules, before, rows, score),
                before.startLevel(),
                before.pieces() + 1,
                before.attack() + attack,
                rows == 0 ? 0 : before.streak() + 1,
                clear.comboRows(),
                rows == 0 ? before.chain() : Clear.isDifficult(rows, clear.spin()),
                before.fixedLevel());
        Optional<Ending> ending = lost.isPresent() ? lost : endingAfterClearing(rules, board);
        return new Lock(piece, stamped, clear, points, attack, new Position(rules, board, after), ending);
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

    private static int levelAfter(Rules rules, Tally before, int rows, long score) {
        return before.fixedLevel()
                ? before.level()
                : rules.levels().afterLock(before.startLevel(), before.level(), rows, before.lines() + rows, score);
    }

    private static Clear judge(Tally before, int rows, Spin spin, Board left) {
        if (rows == 0) {
            return spin == Spin.NONE ? NOTHING : new Clear(0, spin, false, 0, 0, false);
        }
        boolean backToBack = before.chain() && Clear.isDifficult(rows, spin);
        return new Clear(rows, spin, backToBack, before.streak(), before.streakRows() + rows, left.isEmpty());
    }

    /** Returns whether a lock that turns one board into another ends the game. */
    static boolean loses(Rules rules, Board before, Placement piece, Board after) {
        return endingBeforeClearing(rules, before, piece).isPresent()
                || endingAfterClearing(rules, after).isPresent();
    }

    /** Returns whether a stack is so low that no piece that enters and rests on it can end the game. */
    static boolean isSafe(Rules rules, Board board) {
        int limit = Math.min(rules.field().height(), rules.entry().y(rules.field()));
        return board.height() + Shape.MAX_SIZE < limit;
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
