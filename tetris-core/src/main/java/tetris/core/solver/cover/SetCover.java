package tetris.core.solver.cover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import tetris.core.solver.work.Progress;

/**
 * Finds a smallest choice of sets that has every element which any of them has, by branch and bound. It first drops each
 * set that is inside another, and each element that is covered whenever some other is.
 */
public final class SetCover {
    /** By set: its elements. */
    private final List<BitSet> elementsOf;

    /** By element: the sets that have it. */
    private final int[][] setsWith;

    private final LagrangianBound bound;
    private final Progress progress;
    private BitSet best;

    private SetCover(List<BitSet> elementsOf, Progress progress) {
        this.elementsOf = elementsOf;
        this.progress = progress;
        setsWith = transposed(elementsOf).stream()
                .map(sets -> sets.stream().toArray())
                .toArray(int[][]::new);
        bound = new LagrangianBound(setsWith, elementsOf.size());
        best = range(elementsOf.size());
    }

    /** Returns the indexes of the chosen sets. */
    public static BitSet smallest(List<BitSet> sets, Progress progress) {
        List<Integer> indexes = range(sets.size()).stream().boxed().toList();
        List<BitSet> left = sets;
        int sizeBefore;
        do {
            sizeBefore = left.size();
            BitSet needed = Subsets.maximal(left, progress);
            indexes = picked(indexes, needed);
            List<BitSet> elements = transposed(picked(left, needed));
            elements.removeIf(BitSet::isEmpty);
            left = transposed(picked(elements, Subsets.minimal(elements, progress)));
        } while (left.size() < sizeBefore);
        SetCover cover = new SetCover(left, progress);
        int elementCount = cover.setsWith.length;
        cover.search(new BitSet(), range(left.size()), range(elementCount), new double[elementCount], 1);
        BitSet chosen = new BitSet();
        picked(indexes, cover.best).forEach(chosen::set);
        return chosen;
    }

    /**
     * Looks for a cover smaller than the best so far.
     *
     * @param open the sets that may still be chosen; it is changed
     * @param prices where the bound starts from; it is changed
     * @param share of the whole search that this branch stands for
     */
    private void search(BitSet chosen, BitSet open, BitSet uncovered, double[] prices, double share) {
        progress.checkCancelled();
        int room = best.cardinality() - 1 - chosen.cardinality();
        if (uncovered.isEmpty() && room >= 0) {
            best = chosen;
        }
        int[] branches = uncovered.isEmpty() || !bound.narrow(open, uncovered, prices, room)
                ? new int[0]
                : bound.mostPromisingFirst(fewestChoices(open, uncovered));
        for (int set : branches) {
            // The later branches need not try this set again.
            open.clear(set);
            BitSet more = (BitSet) chosen.clone();
            more.set(set);
            BitSet rest = (BitSet) uncovered.clone();
            rest.andNot(elementsOf.get(set));
            search(more, (BitSet) open.clone(), rest, prices.clone(), share / branches.length);
        }
        progress.advance(branches.length == 0 ? share : 0);
    }

    /** Returns the open sets of the uncovered element that has fewest. One of them must be chosen. */
    private int[] fewestChoices(BitSet open, BitSet uncovered) {
        int fewest = Integer.MAX_VALUE;
        int hardest = 0;
        for (int element = uncovered.nextSetBit(0); element >= 0; element = uncovered.nextSetBit(element + 1)) {
            int choices = 0;
            for (int set : setsWith[element]) {
                choices += open.get(set) ? 1 : 0;
            }
            if (choices < fewest) {
                fewest = choices;
                hardest = element;
            }
        }
        return Arrays.stream(setsWith[hardest]).filter(open::get).toArray();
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

    private static BitSet range(int size) {
        BitSet all = new BitSet();
        all.set(0, size);
        return all;
    }
}
