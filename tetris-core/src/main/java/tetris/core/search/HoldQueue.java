package tetris.core.search;

import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The pieces that a search has left: a finite queue and the hold. It is immutable, and each move takes constant time.
 *
 * <p>A move plays either the {@link #current()} piece, or the one that {@linkplain #byHold() hold brings in}. When the
 * queue is spent, a last piece that is left in hold can still be played, since some unknown piece would take its place.
 *
 * @param <T> what stands for a piece, such as a {@link tetris.core.rules.Piece} or a solver's own tables for it
 */
public final class HoldQueue<T> {
    private final List<T> pieces;

    /** The index of the current piece, which is the size of the list once the queue is spent. */
    private final int next;

    private final Optional<T> hold;
    private final boolean hasHold;
    private final boolean holdUsed;

    private HoldQueue(List<T> pieces, int next, Optional<T> hold, boolean hasHold, boolean holdUsed) {
        this.pieces = pieces;
        this.next = Math.min(next, pieces.size());
        this.hold = hold;
        this.hasHold = hasHold;
        this.holdUsed = holdUsed;
    }

    /** Returns a queue, with the current piece first, and a hold that may have a piece in it. */
    public static <T> HoldQueue<T> of(List<T> queue, Optional<T> hold) {
        return new HoldQueue<>(List.copyOf(queue), 0, Objects.requireNonNull(hold, "hold"), true, false);
    }

    /** Returns a queue whose pieces can only be played in order. */
    public static <T> HoldQueue<T> withoutHold(List<T> queue) {
        return new HoldQueue<>(List.copyOf(queue), 0, Optional.empty(), false, false);
    }

    /** Returns this queue with a current piece that came in by holding, so that it must be played next. */
    public HoldQueue<T> withHoldUsed() {
        return new HoldQueue<>(pieces, next, hold, hasHold, true);
    }

    /** Returns how many pieces are left in the queue, with the current one and without the one in hold. */
    public int size() {
        return pieces.size() - next;
    }

    /**
     * Returns a piece of the queue, counted from the current one.
     *
     * @throws IndexOutOfBoundsException unless the index is from 0 to below {@link #size()}
     */
    public T get(int index) {
        return pieces.get(next + Objects.checkIndex(index, size()));
    }

    /** Returns the pieces that are left in the queue, the current one first. */
    public List<T> pieces() {
        return pieces.subList(next, pieces.size());
    }

    /** Returns whether the game has hold at all. */
    public boolean hasHold() {
        return hasHold;
    }

    /** Returns the piece in hold. */
    public Optional<T> hold() {
        return hold;
    }

    /** Returns whether there is a current piece, as there is until the queue is spent. */
    public boolean hasCurrent() {
        return size() > 0;
    }

    /**
     * Returns the piece that is played without holding.
     *
     * @throws IndexOutOfBoundsException if the queue is spent
     */
    public T current() {
        return get(0);
    }

    /** Returns what is left once the current piece is played. */
    public HoldQueue<T> afterCurrent() {
        return new HoldQueue<>(pieces, next + 1, hold, hasHold, false);
    }

    /**
     * Returns whether holding is a second choice: it is allowed, the piece that it brings in is known, and it does not
     * merely swap two equal pieces.
     */
    public boolean canHold() {
        if (!hasHold || holdUsed) {
            return false;
        }
        return hold.isEmpty() ? size() > 1 : !hasCurrent() || !hold.get().equals(current());
    }

    /**
     * Returns the piece that holding brings in: the one in hold, or else the one after the current piece.
     *
     * @throws IndexOutOfBoundsException if there is neither
     */
    public T byHold() {
        return hold.isPresent() ? hold.get() : get(1);
    }

    /** Returns what is left once the current piece has gone into hold, and the piece that came in is played. */
    public HoldQueue<T> afterHold() {
        Optional<T> held = hasCurrent() ? Optional.of(current()) : Optional.empty();
        return new HoldQueue<>(pieces, next + (hold.isEmpty() ? 2 : 1), held, hasHold, false);
    }

    /** Two are equal if they have the same pieces left, and the same right to hold. */
    @Override
    public boolean equals(Object other) {
        return other instanceof HoldQueue<?> queue
                && hasHold == queue.hasHold
                && holdUsed == queue.holdUsed
                && hold.equals(queue.hold)
                && pieces().equals(queue.pieces());
    }

    @Override
    public int hashCode() {
        return 31 * pieces().hashCode() + hold.hashCode();
    }

    @Override
    public String toString() {
        return pieces() + hold.map(piece -> " hold " + piece).orElse("");
    }
}
