package tetris.frontend.drill;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.core.solver.PlacedPiece;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Texts;

/**
 * One try at a drill. The player can undo and start it again, so it keeps nothing of the play. Its methods are given
 * {@code played} instead: the game as it stood just after each piece so far locked, oldest first.
 *
 * <p>A try that fails starts again with its hints showing, until it succeeds or is skipped. It counts once, and as a
 * success only if it needed no hint, undo or second start.
 */
public interface Attempt {
    /** Returns the game's start. It is played as practice, with the player's own handling. */
    Setup setup();

    /** Returns what to do now, in a few words. */
    String task(List<TrackedGame> played, Texts texts);

    /**
     * Judges the piece that has just locked. Play stops until the verdict is there.
     *
     * @param thinker for a verdict that takes long to work out
     */
    CompletableFuture<Judgement> judge(List<TrackedGame> played, Executor thinker);

    /** Returns a right move for the piece in play or the one that hold brings in, if any. It runs on another thread. */
    Optional<Placement> hint(List<TrackedGame> played, GameState now);

    /** Returns the words over a hint, such as why its move is right. */
    default String hintHeading(List<TrackedGame> played, Texts texts) {
        return texts.get("drill.way");
    }

    /** Returns a move that failed, to be shaded beside the hint. */
    default Optional<Placement> wrongMove(List<TrackedGame> played) {
        return Optional.empty();
    }

    /** Returns whether play goes on after a success, until the player restarts. */
    default boolean playsOn() {
        return false;
    }

    /** Returns the pieces to outline, in the rows of the board as it is now. */
    default List<PlacedPiece> outline(List<TrackedGame> played) {
        return List.of();
    }

    /** Returns whether the outline is all that tells the player what to do, so that it cannot be hidden. */
    default boolean needsOutline() {
        return false;
    }

    /** Returns whether it can succeed or fail. One that cannot is free play, and restarting it deals afresh. */
    default boolean isJudged() {
        return true;
    }

    /** Returns the part of the drill whose own results this try also counts for, such as one finesse target. */
    default Optional<String> part() {
        return Optional.empty();
    }

    /** Takes the result that counts. It is called at most once, on the screen's thread. */
    default void count(boolean success) {}

    /** Returns the lock that one of the {@code played} games had just made. */
    static Lock lockOf(TrackedGame game) {
        return game.stats().lastLock().orElseThrow().lock();
    }

    /** Returns whether a move that was planned at the spawn is still possible, which it may not be after a hold. */
    static boolean isStillPossible(Placement move, GameState now) {
        return now.canHold() || now.active().map(Placement::piece).equals(Optional.of(move.piece()));
    }
}
