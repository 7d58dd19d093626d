package tetris.core.format;

import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import tetris.core.Snapshot;
import tetris.core.board.Board;
import tetris.core.text.Messages;

/**
 * One page of a {@link Fumen}.
 *
 * @param field before the piece locks
 * @param garbage the one row that waits under the floor
 * @param piece shown on the field
 * @param comment as its author typed it, control characters and all; clean it before showing it on a terminal
 * @param flags those that are on
 */
public record FumenPage(Board field, Board garbage, Optional<FumenPiece> piece, String comment, Set<Flag> flags) {
    /** The flags of a page that asks for nothing special. */
    public static final Set<Flag> USUAL_FLAGS = Set.of(Flag.LOCK, Flag.COLORIZE);

    /** What a page can ask for. */
    public enum Flag {
        /** The piece locks and full rows clear before the next page. */
        LOCK,
        /** With {@link #LOCK}, the garbage row then rises. */
        RISE,
        /** With {@link #LOCK}, the field then flips from left to right. */
        MIRROR,
        /** Pieces have the modern colours. Viewers read it from the first page. */
        COLORIZE,
        /** A {@code #Q=} comment is tracking the pieces. It follows from the comments, and is not stored. */
        QUIZ
    }

    /** Refuses what the format cannot store. */
    public FumenPage {
        checkField(field);
        if (garbage.width() != Fumen.WIDTH || garbage.height() > 1) {
            throw new IllegalArgumentException("garbage: expected one row of " + Fumen.WIDTH + " cells");
        }
        Messages.checkLimit("a comment", comment.length(), FumenLayout.MAX_COMMENT_LENGTH, "characters");
        flags = Set.copyOf(flags);
    }

    static void checkField(Board field) {
        if (field.width() != Fumen.WIDTH) {
            throw new IllegalArgumentException(
                    "a fumen is " + Fumen.WIDTH + " columns wide, and this board is " + field.width());
        } else if (!Fumen.canHold(field)) {
            throw new IllegalArgumentException(
                    "a fumen has at most " + Fumen.HEIGHT + " rows, and this board has " + field.height());
        }
    }

    /** Returns whether a flag is on. */
    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    /** Returns the field before the piece locks, with the queue and the hold that a quiz has on this page. */
    public Snapshot snapshot() {
        return shownComment().on(field);
    }

    /** Returns the field and the pieces that are left once this page's piece locks, if it has one that does. */
    public Optional<Snapshot> afterLock() {
        return locksPiece() ? Optional.of(nextSnapshot()) : Optional.empty();
    }

    /** Returns what is left once the piece locks. */
    Snapshot nextSnapshot() {
        return shownComment().after(this).on(nextField());
    }

    private FumenComment shownComment() {
        return FumenComment.stored(comment);
    }

    boolean isBlank() {
        return field.isEmpty() && piece.isEmpty();
    }

    boolean locksPiece() {
        return piece.isPresent() && has(Flag.LOCK);
    }

    /** Returns the field that the next page has, unless its author draws on it. */
    Board nextField() {
        FumenField next = FumenField.of(field, garbage);
        next.turnPage(this);
        return next.board();
    }

    /** Returns whether a page continues this one. Colours may change, and garbage may rise after a piece locks. */
    boolean leadsTo(FumenPage next) {
        Board expected = nextField();
        int risen = next.field.height() - expected.height();
        return (risen == 0 || (risen > 0 && locksPiece()))
                && IntStream.range(0, expected.height()).allMatch(y -> expected.row(y) == next.field.row(y + risen));
    }
}
