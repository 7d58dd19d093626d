package tetris.core.solver.cover;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import tetris.core.solver.Solutions;
import tetris.core.solver.work.Progress;

/**
 * Finds a smallest choice of sets that has every element which any of them has, by branch and bound on the {@link
 * ReducedProblem}. A {@link LocalSearch} supplies small covers to beat, and a {@link LagrangianBound} prunes the branches.
 */
public final class SetCover {
    // How long the bound is improved for: at the start, and then in each branch, which starts from its parent's prices.
    private static final int FIRST_STEPS = 1000;
    private static final int LATER_STEPS = 50;

    // How long the local search runs for: at the start, and then in each branch.
    private static final int FIRST_SWAPS_PER_SET = 10;
    private static final int LATER_SWAPS = 20;

    private final int[][] elementsOf;
    private final int[][] setsWith;
    private final int forced;
    private final LocalSearch local;
    private final Progress progress;
    private final Solutions.CoverListener listener;
    private BitSet best;

    /** No cover has fewer sets. */
    private int atLeast;

    private SetCover(ReducedProblem problem, Progress progress, Solutions.CoverListener listener) {
        this.progress = progress;
        this.listener = listener;
        elementsOf = problem.elementsOf();
        setsWith = problem.setsWith();
        forced = problem.forcedCount();
        local = new LocalSearch(elementsOf, setsWith);
        best = local.best();
    }

    /** Returns the indexes of the chosen sets. */
    public static BitSet smallest(List<BitSet> sets, Progress progress, Solutions.CoverListener listener) {
        ReducedProblem problem = new ReducedProblem(sets, progress);
        return problem.original(new SetCover(problem, progress, listener).run());
    }

    private BitSet run() {
        searchLocally(FIRST_SWAPS_PER_SET * elementsOf.length);
        search(new BitSet(), range(elementsOf.length), range(setsWith.length), new double[setsWith.length], 1);
        atLeast = best.cardinality();
        report();
        return best;
    }

    private void searchLocally(int swaps) {
        for (int swap = 0; swap < swaps; swap++) {
            progress.checkCancelled();
            local.step();
            keepIfSmaller(local.best());
        }
    }

    private void keepIfSmaller(BitSet cover) {
        if (cover.cardinality() < best.cardinality()) {
            best = cover;
            report();
        }
    }

    private void report() {
        listener.narrowed(forced + Math.min(atLeast, best.cardinality()), forced + best.cardinality());
    }

    /**
     * Looks for a cover smaller than the best so far.
     *
     * @param open the sets that may still be chosen; it is changed
     * @param prices by element: where the bound starts from; it is changed
     * @param share of the whole search that this branch stands for
     */
    private void search(BitSet chosen, BitSet open, BitSet uncovered, double[] prices, double share) {
        searchLocally(LATER_SWAPS);
        if (uncovered.isEmpty()) {
            keepIfSmaller(chosen);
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
        LagrangianBound bound = new LagrangianBound(choices, elementsOf.length, start);
        if (!bound.narrow(open, room, steps)) {
            return new int[0];
        } else if (chosen.isEmpty()) {
            atLeast = bound.sets();
            report();
        }
        for (int i = 0; i < uncovered.length; i++) {
            prices[uncovered[i]] = bound.prices()[i];
        }
        return bound.mostPromisingFirst(fewest(choices(open, uncovered)));
    }

    /** Returns the open sets of each of some elements. */
    private int[][] choices(BitSet open, int[] elements) {
        int[][] choices = new int[elements.length][];
        int[] found = new int[elementsOf.length];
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
        Arrays.stream(elementsOf[set]).forEach(rest::clear);
        return rest;
    }

    private static BitSet range(int size) {
        BitSet all = new BitSet();
        all.set(0, size);
        return all;
    }
}
