package tetris.core.solver.pack;

import java.util.concurrent.atomic.AtomicLongArray;
import tetris.core.collect.Bits;

/**
 * Remembers yes or no for pairs of a set of empty cells and a small number, the <em>tag</em>. It may forget an answer, but
 * never gives a wrong one, and threads share it without locks.
 *
 * <p>A slot holds the cells alone, so that one write is a whole entry. The tag and the answer are told by how far the
 * slot is from the cells' hash: {@code 2 * tag} for no, and one more for yes.
 */
final class AnswerCache {
    private final AtomicLongArray slots;
    private final int mask;

    /** Makes at least {@code 2^bits} slots, for tags from 0 to below {@code tags}. */
    AnswerCache(int bits, int tags) {
        int size = Math.max(1 << bits, 4 * Integer.highestOneBit(tags));
        slots = new AtomicLongArray(size);
        mask = size - 1;
    }

    /** Returns whether an answer is remembered. The cells must not be 0, which marks an unused slot. */
    boolean says(long cells, int tag, boolean answer) {
        return slots.get(slot(cells, tag, answer)) == cells;
    }

    void put(long cells, int tag, boolean answer) {
        slots.lazySet(slot(cells, tag, answer), cells);
    }

    private int slot(long cells, int tag, boolean answer) {

        return (2 * (Bits.hash(cells) + tag) + (answer ? 1 : 0)) & mask;
    }
}
