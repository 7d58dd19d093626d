package tetris.frontend.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import tetris.core.Match.Side;
import tetris.core.format.Replay;

/**
 * The round as it is now, and as it was when each earlier piece of the left side spawned. Every rewind goes through
 * here: undo and redo, retrying a piece in finesse training, and taking over a replay.
 */
public final class Timeline {
    /** Each piece costs about 2 kB, and practice can go on for ever. */
    private static final int MAX_UNDO = 1000;

    /** Both stacks have the nearest piece on top. */
    private final Deque<Round> past = new ArrayDeque<>();

    private final Deque<Round> undone = new ArrayDeque<>();
    private final int maxUndo;
    private Round pieceStart;
    private Round now;

    /** Starts at a round. Without undo it reaches back only to the start of the piece in play. */
    public Timeline(Round start, boolean undoable) {
        maxUndo = undoable ? MAX_UNDO : 0;
        pieceStart = start;
        now = start;
    }

    /** Returns a timeline that stands at the end of a replay. */
    public static Timeline endOf(Replay replay, boolean undoable) {
        if (replay.opponent().isPresent()) {
            return new Timeline(
                    Round.of(List.of(
                            TrackedGame.endOf(replay),
                            TrackedGame.endOf(replay.opponent().get()))),
                    false);
        }
        Timeline timeline = new Timeline(Round.start(List.of(replay.setup())), undoable);
        replay.inputs().forEach(input -> timeline.moveTo(timeline.now.step(Side.LEFT, input)));
        return timeline;
    }

    public Round now() {
        return now;
    }

    /** Returns whether the piece in play has locked in a later state of the round. */
    boolean locksBy(Round later) {
        return later.state().pieces() > pieceStart.state().pieces();
    }

    /** Moves to a later state of the round. Once a piece locks, what was undone can no longer be redone. */
    void moveTo(Round later) {
        if (locksBy(later)) {
            past.push(pieceStart);
            undone.clear();
            if (past.size() > maxUndo) {
                past.removeLast();
            }
            pieceStart = later;
        }
        now = later;
    }

    /** Goes back to when the piece in play spawned. */
    void restartPiece() {
        now = pieceStart;
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    /** Takes back the last piece that locked, and returns whether there was one. */
    boolean undo() {
        return move(past, undone);
    }

    /** Plays again the piece that was last undone, and returns whether there was one. */
    boolean redo() {
        return move(undone, past);
    }

    private boolean move(Deque<Round> from, Deque<Round> to) {
        if (from.isEmpty()) {
            return false;
        }
        to.push(pieceStart);
        pieceStart = from.pop();
        now = pieceStart;
        return true;
    }
}
