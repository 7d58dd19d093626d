package tetris.core.solver.cover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import tetris.core.solver.work.Progress;

/**
 * Finds a smallest choice of sets that has every element which any of them has, by branch and bound. It first drops each
 * set that is inside another, and each element that is covered whenever some other is.
 */
public final class SetCover {
    // How long the bound is improved for: at the start, and then in each branch, which starts from its parent's prices.
    private static final int FIRST_STEPS = 1000;
    private static final int LATER_STEPS = 50;

    /** By set: its elements. */
    private final List<BitSet> elementsOf;

    /** By element: the sets that have it. */
    private final int[][] setsWith;

    private final Progress progress;
    private BitSet best;

    private SetCover(List<BitSet> elementsOf, Progress progress) {
        this.elementsOf = elementsOf;
        this.progress = progress;
        setsWith = transposed(elementsOf).stream()
                .map(sets -> sets.stream().toArray())
                .toArray(int[][]::new);
        best = greedyCover();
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

    /** Returns a first cover, by always choosing the set with the most uncovered elements. */
    private BitSet greedyCover() {
        BitSet chosen = new BitSet();
        for (BitSet uncovered = range(setsWith.length); !uncovered.isEmpty(); ) {
            progress.checkCancelled();
            BitSet before = uncovered;
            int set = range(elementsOf.size()).stream()
                    .boxed()
                    .min(Comparator.comparingInt(other -> after(before, other).cardinality()))
                    .orElseThrow();
            chosen.set(set);
            uncovered = after(before, set);
        }
        return chosen;
    }

    /**
     * Looks for a cover smaller than the best so far.
     *
     * @param open the sets that may still be chosen; it is changed
     * @param prices by element: where the bound starts from; it is changed
     * @param share of the whole search that this branch stands for
     */
    private void search(BitSet chosen, BitSet open, BitSet uncovered, double[] prices, double share) {
        progress.checkCancelled();
        if (uncovered.isEmpty() && chosen.cardinality() < best.cardinality()) {
            best = chosen;
        }
        int[] branches = uncovered.isEmpty()
                ? new int[0]
                : branches(chosen, open, uncovered.stream().toArray(), prices);
        for (int set : branches) {
            // The later branches need not try this set again.
            open.clear(set);
            BitSet more = (BitSet) chosen.clone();
            more.set(set);
            search(more, (BitSet) open.clone(), after(uncovered, set), prices.clone(), share / branches.length);
        }
        progress.advance(branches.length == 0 ? share : 0);
    }

    /** Returns sets of which a better cover must have one: those of the element that has fewest. There may be none. */
    private int[] branches(BitSet chosen, BitSet open, int[] uncovered, double[] prices) {
        int room = best.cardinality() - 1 - chosen.cardinality();
        int[][] choices = choices(open, uncovered);
        int[] fewest = fewest(choices);
        if (room <= 0 || fewest.length <= 1) {
            return room <= 0 ? new int[0] : fewest;
        }
        double[] start =
                Arrays.stream(uncovered).mapToDouble(element -> prices[element]).toArray();
        int steps = Arrays.stream(start).anyMatch(price -> price > 0) ? LATER_STEPS : FIRST_STEPS;
        LagrangianBound bound = new LagrangianBound(choices, elementsOf.size(), start);
        if (!bound.narrow(open, room, steps)) {
            return new int[0];
        }
        for (int i = 0; i < uncovered.length; i++) {
            prices[uncovered[i]] = bound.prices()[i];
        }
        return bound.mostPromisingFirst(fewest(choices(open, uncovered)));
    }

    /** Returns the open sets of each of some elements. */
    private int[][] choices(BitSet open, int[] elements) {
        int[][] choices = new int[elements.length][];
        int[] found = new int[elementsOf.size()];
        for (int i = 0; i < elements.length; i++) {
            int count = 0;
            for (int set : setsWith[elements[i]]) {
                found[count] = set;
                count += open.get(set) ? 1 : 0;
            }
            choices[i] = Arrays.copyOf(found, count);
        }
        return choices;
    }

    private static int[] fewest(int[][] choices) {
        return Arrays.stream(choices)
                .min(Comparator.comparingInt(sets -> sets.length))
                .orElseThrow();
    }

    /** Returns the elements that are left once a set is chosen. */
    private BitSet after(BitSet uncovered, int set) {
        BitSet rest = (BitSet) uncovered.clone();
        rest.andNot(elementsOf.get(set));
        return rest;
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
