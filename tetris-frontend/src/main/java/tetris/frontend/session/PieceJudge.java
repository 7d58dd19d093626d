package tetris.frontend.session;

import java.util.List;
import java.util.Optional;
import tetris.core.search.Move;
import tetris.core.search.Placement;

/** Judges each piece as it locks. The session undoes a rejected piece, so that the player places it again. */
public interface PieceJudge {
    /** Accepts every piece. */
    PieceJudge NONE = game -> Optional.empty();

    /** Finesse training: rejects a piece that took more presses than it needed. */
    PieceJudge FINESSE = game -> game.finesse()
            .last()
            .filter(verdict -> verdict.faults() > 0)
            .map(verdict -> new Rejection(verdict.placement(), verdict.shortest()));

    /** What to do with the piece instead: where to put it, and by which moves. */
    record Rejection(Placement placement, List<Move> moves) {}

    /** Judges the piece that has just locked. */
    Optional<Rejection> judge(TrackedGame game);
}
