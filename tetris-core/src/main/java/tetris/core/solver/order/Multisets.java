package tetris.core.solver.order;

import java.util.Arrays;

/**
 * Numbers some <em>complete</em> multisets of pieces, which are all of one size, and every part of them. A search knows
 * the pieces that it has used by one such number, and adding a piece is a lookup.
 *
 * <p>Numbers run from the largest multisets to the smallest, and {@link #NONE} comes before them all.
 */
public final class Multisets {
    /** Stands for every multiset that is no part of a complete one. Adding a piece to it gives it again. */
    public static final int NONE = 0;

    private final int kinds;
    private final int completeCount;
    private final int size;

    // Both are indexed by multiset * kinds + kind.
    private final int[] with;
    private final int[] without;

    /** Takes the complete multisets, and adds their parts to the list. */
    Multisets(CountsList counts, int kinds) {
        this.kinds = kinds;
        completeCount = counts.last();
        int[] smaller = new int[(completeCount + 1) * kinds];
        for (int multiset = 1; multiset <= counts.last(); multiset++) {
            if (smaller.length < (multiset + 1) * kinds) {
                smaller = Arrays.copyOf(smaller, 2 * smaller.length);
            }
            addParts(counts, multiset, smaller);
        }
        without = smaller;
        size = counts.last() + 1;
        with = new int[size * kinds];
        for (int multiset = 1; multiset < size; multiset++) {
            linkParts(multiset);
        }
    }

    /** Returns the parts of one multiset, given as {@linkplain PieceKinds counts}. */
    public static Multisets partsOf(long complete, int kinds) {
        CountsList counts = new CountsList();
        counts.add(complete);
        return new Multisets(counts, kinds);
    }

    private void addParts(CountsList counts, int multiset, int[] smaller) {
        for (int kind = 0; kind < kinds; kind++) {
            if (PieceKinds.has(counts.get(multiset), kind)) {
                smaller[multiset * kinds + kind] = counts.add(counts.get(multiset) - PieceKinds.one(kind));
            }
        }
    }

    private void linkParts(int multiset) {
        for (int kind = 0; kind < kinds; kind++) {
            if (without(multiset, kind) != NONE) {
                with[without(multiset, kind) * kinds + kind] = multiset;
            }
        }
    }

    /** Returns how many numbers are in use, that of {@link #NONE} included. */
    public int size() {
        return size;
    }

    /** Returns the multiset of no pieces, or {@link #NONE} if there is no complete one. */
    public int empty() {
        return size - 1;
    }

    public boolean isComplete(int multiset) {
        return multiset != NONE && multiset <= completeCount;
    }

    /** Returns a multiset with one more piece, which may be {@link #NONE}. */
    public int with(int multiset, int kind) {
        return with[multiset * kinds + kind];
    }

    /** Returns a multiset with one piece less, or {@link #NONE} if it has no such piece. */
    public int without(int multiset, int kind) {
        return without[multiset * kinds + kind];
    }
}
