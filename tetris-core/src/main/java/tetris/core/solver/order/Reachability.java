package tetris.core.solver.order;

import java.util.Optional;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.solver.Drop;

/** Asks the move generator whether a piece can lock on given cells, as a {@link Drop} allows. Keep one to a thread. */
public final class Reachability {
    private final Rules rules;
    private final Drop drop;
    private final MoveGenerator moves;

    public Reachability(Rules rules, Drop drop) {
        this.rules = rules;
        this.drop = drop;
        moves = MoveGenerator.withSpins(rules);
    }

    /** Returns the move that locks a piece on the cells of a target, with the least spin that is allowed. */
    public Optional<Placement> find(Board board, Placement target) {
        Piece piece = target.piece();
        if ((mustDropStraight(piece) && !dropsStraight(board, target)) || !clearsEnough(board, target)) {
            return Optional.empty();
        }
        // The generator lists the moves without a spin first.
        for (int i = 0, count = moves.generate(board, piece); i < count; i++) {
            Placement move = moves.get(i);
            if (move.hasCellsOf(target) && move.spin().compareTo(leastSpin(piece)) >= 0) {
                return Optional.of(move);
            }
        }
        return Optional.empty();
    }

    /** Returns whether a piece may do nothing but hard-drop. */
    private boolean mustDropStraight(Piece piece) {
        return drop == Drop.HARD || (drop != Drop.SOFT && !isT(piece));
    }

    /**
     * Returns whether every hard drop of a piece is sure to be found on a stack of at most some height. That is so if
     * the piece need not spin, has the buttons to shift and rotate, and has room to rotate where it spawns.
     */
    public boolean findsEveryHardDrop(Piece piece, int height) {
        Controls controls = rules.controls();
        boolean turns = controls.has(Button.CW) || controls.has(Button.CCW);
        Placement start = moves.start(Board.empty(rules.field().width()), piece).orElseThrow();
        for (int turn = 0; turn < piece.shapes().size(); turn++) {
            Placement turned = new Placement(piece, turn, start.x(), start.y());
            boolean hasRoom = turned.bottom() >= height
                    && turned.top() < rules.field().ceiling()
                    && Board.empty(rules.field().width()).fits(turned.shape(), turned.x(), turned.y());
            if (!hasRoom || (turn > 0 && !turns)) {
                return false;
            }
        }
        return controls.has(Button.LEFT) && controls.has(Button.RIGHT) && leastSpin(piece) == Spin.NONE;
    }

    private static boolean dropsStraight(Board board, Placement target) {
        return board.dropDistance(target.shape(), target.x(), target.y() + board.height()) == board.height();
    }

    private boolean clearsEnough(Board board, Placement target) {
        int rows = switch (isT(target.piece()) ? drop : Drop.SOFT) {
            case SOFT, HARD, T_SOFT, T_SPIN_ZERO -> 0;
            case T_SPIN_MINI, T_SPIN_SINGLE -> 1;
            case T_SPIN_DOUBLE -> 2;
            case T_SPIN_TRIPLE -> 3;
        };
        return rows == 0
                || board.with(target.shape(), target.x(), target.y(), Block.GARBAGE)
                                .fullRowCount()
                        >= rows;
    }

    private Spin leastSpin(Piece piece) {
        return switch (isT(piece) ? drop : Drop.SOFT) {
            case SOFT, HARD, T_SOFT -> Spin.NONE;
            case T_SPIN_ZERO, T_SPIN_MINI -> Spin.MINI;
            case T_SPIN_SINGLE, T_SPIN_DOUBLE, T_SPIN_TRIPLE -> Spin.FULL;
        };
    }

    private static boolean isT(Piece piece) {
        return piece.letter() == 'T';
    }
}
