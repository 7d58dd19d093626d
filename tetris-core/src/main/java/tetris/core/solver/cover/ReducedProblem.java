package tetris.core.solver.cover;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import tetris.core.solver.work.Progress;

/**
 * A set cover problem without the parts that need no search. These rules are applied until none of them changes it:
 *
 * <ul>
 *   <li>A set that is inside another is dropped.
 *   <li>A set that alone has some element is <em>forced</em>, and its elements are dropped.
 *   <li>An element is dropped if covering some other element always covers it too.
 * </ul>
 */
final class ReducedProblem {
    /** The indexes that the forced sets had at the start. */
    private final BitSet forced = new BitSet();

    /** The elements of each set that is left. They are numbered afresh. */
    private List<BitSet> elementsOf;

    /** The index that each set which is left had at the start. */
    private List<Integer> indexes;

    ReducedProblem(List<BitSet> sets, Progress progress) {
        elementsOf = sets;
        indexes = IntStream.range(0, sets.size()).boxed().toList();
        long sizeBefore;
        do {
            sizeBefore = size();
            BitSet needed = Subsets.maximal(elementsOf, progress, 0);
            indexes = picked(indexes, needed);
            List<BitSet> setsWith = withoutForced(transposed(picked(elementsOf, needed)));
            elementsOf = transposed(picked(setsWith, Subsets.minimal(setsWith, progress)));
        } while (size() < sizeBefore);
    }

    private long size() {
        return elementsOf.stream().mapToLong(BitSet::cardinality).sum();
    }

    /** Returns the elements of each set that is left. */
    int[][] elementsOf() {
        return arrays(elementsOf);
    }

    /** Returns the sets of each element that is left. Each has two or more. */
    int[][] setsWith() {
        return arrays(transposed(elementsOf));
    }

    int forcedCount() {
        return forced.cardinality();
    }

    /** Returns the cover of the original problem that a cover of this one makes. */
    BitSet original(BitSet cover) {
        BitSet all = (BitSet) forced.clone();
        picked(indexes, cover).forEach(all::set);
        return all;
    }

    private static int[][] arrays(List<BitSet> rows) {
        return rows.stream().map(row -> row.stream().toArray()).toArray(int[][]::new);
    }

    /** Takes the sets of each element, notes those that are forced, and returns the elements that they leave. */
    private List<BitSet> withoutForced(List<BitSet> setsWith) {
        BitSet only = new BitSet();
        setsWith.stream().filter(sets -> sets.cardinality() == 1).forEach(only::or);
        picked(indexes, only).forEach(forced::set);
        return setsWith.stream()
                .filter(sets -> !sets.isEmpty() && !sets.intersects(only))
                .toList();
    }

    /** Turns each set's elements into each element's sets, or the other way round. */
    private static List<BitSet> transposed(List<BitSet> rows) {
        List<BitSet> columns = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            BitSet bits = rows.get(row);
            while (columns.size() < bits.length()) {
                columns.add(new BitSet());
            }
            for (int column = bits.nextSetBit(0); column >= 0; column = bits.nextSetBit(column + 1)) {
                columns.get(column).set(row);
            }
        }
        return columns;
    }

    private static <T> List<T> picked(List<T> list, BitSet indexes) {
        return indexes.stream().mapToObj(list::get).toList();
    }
}
