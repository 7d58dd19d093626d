package tetris.core.solver.cover;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tetris.core.solver.work.Progress;

/** Drops the sets that others make needless. Of equal sets, the first is kept. */
public final class Subsets {
    private Subsets() {}

    /** Returns the indexes of the sets that are inside no other, and advances the progress by a share. */
    public static BitSet maximal(List<BitSet> sets, Progress progress, double share) {
        return undominated(sets, true, progress, share);
    }

    /** Returns the indexes of the sets that have no other inside them. */
    static BitSet minimal(List<BitSet> sets, Progress progress) {
        return undominated(sets, false, progress, 0);
    }

    private static BitSet undominated(List<BitSet> sets, boolean largeWins, Progress progress, double share) {
        int[] sizes = sets.stream().mapToInt(BitSet::cardinality).toArray();
        List<Integer> winnersFirst = IntStream.range(0, sizes.length)
                .boxed()
                .sorted(Comparator.comparingInt(index -> largeWins ? -sizes[index] : sizes[index]))
                .toList();
        BitSet indexes = new BitSet();
        List<long[]> kept = new ArrayList<>();
        for (int index : winnersFirst) {
            progress.checkCancelled();
            progress.advance(share / sizes.length);
            long[] set = sets.get(index).toLongArray();
            boolean dominated = false;
            for (int i = 0; i < kept.size() && !dominated; i++) {
                dominated = largeWins ? isInside(set, kept.get(i)) : isInside(kept.get(i), set);
            }
            if (!dominated) {
                kept.add(set);
                indexes.set(index);
            }
        }
        return indexes;
    }

    /** Takes the words of two sets, which end with one that is not 0. */
    private static boolean isInside(long[] inner, long[] outer) {
        if (inner.length > outer.length) {
            return false;
        }
        for (int word = inner.length - 1; word >= 0; word--) {
            if ((inner[word] & ~outer[word]) != 0) {
                return false;
            }
        }
        return true;
    }
}
