package tetris.core.solver.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
    private int[] without;

    /** Takes the {@linkplain PieceKinds counts} of the complete multisets, which must all differ. */
    public Multisets(Collection<Long> complete, int kinds) {
        this.kinds = kinds;
        List<Long> counts = new ArrayList<>(List.of(0L));
        counts.addAll(complete);
        completeCount = complete.size();
        without = new int[counts.size() * kinds];
        Map<Long, Integer> numbers = new HashMap<>();
        for (int multiset = 1; multiset < counts.size(); multiset++) {
            if (without.length < (multiset + 1) * kinds) {
                without = Arrays.copyOf(without, 2 * without.length);
            }
            for (int kind = 0; kind < kinds; kind++) {
                if (PieceKinds.has(counts.get(multiset), kind)) {
                    Long smaller = counts.get(multiset) - PieceKinds.one(kind);
                    Integer known = numbers.putIfAbsent(smaller, counts.size());
                    without[multiset * kinds + kind] = known == null ? counts.size() : known;
                    if (known == null) {
                        counts.add(smaller);
                    }
                }
            }
        }
        size = counts.size();
        with = new int[size * kinds];
        for (int i = 0; i < with.length; i++) {
            if (without[i] != NONE) {
                with[without[i] * kinds + i % kinds] = i / kinds;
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
