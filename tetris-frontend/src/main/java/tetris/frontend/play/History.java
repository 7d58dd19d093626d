package tetris.frontend.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The round as each piece entered, for undo and redo. */
final class History {
    /** Each piece costs about 2 kB, and practice can go on for ever. */
    private static final int MOST_PIECES = 1000;

    /** Both have the nearest piece first. */
    private final Deque<Round> past = new ArrayDeque<>();

    private final Deque<Round> undone = new ArrayDeque<>();

    private final boolean kept;
    private Round pieceStart;

    /** Unless it is kept, it reaches back only to the start of the piece in play. */
    History(Round start, boolean kept) {
        this.kept = kept;
        pieceStart = start;
    }

    /** Returns the round as the piece in play entered. */
    Round pieceStart() {
        return pieceStart;
    }

    /** Takes note of a round, if a piece has locked since the last. */
    void follow(Round round) {
        if (round.state().pieces() > pieceStart.state().pieces()) {
            if (kept) {
                past.push(pieceStart);
                undone.clear();
            }
            if (past.size() > MOST_PIECES) {
                past.removeLast();
            }
            pieceStart = round;
        }
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    Optional<Round> undo() {
        return move(past, undone);
    }

    Optional<Round> redo() {
        return move(undone, past);
    }

    private Optional<Round> move(Deque<Round> from, Deque<Round> to) {
        if (from.isEmpty()) {
            return Optional.empty();
        }
        to.push(pieceStart);
        pieceStart = from.pop();
        return Optional.of(pieceStart);
    }
}
