package tetris.core.solver.cover;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;

/**
 * A lower bound on the size of a set cover, by Lagrangian relaxation.
 *
 * <p>Give each element a <em>price</em> of 0 or more, and call 1 minus the prices of a set's elements its <em>reduced
 * cost</em>. Then no cover is smaller than the sum of all prices and all negative reduced costs. Any prices give a true
 * bound, and subgradient steps look for good ones: an element's price rises while no set of negative cost has it, and
 * falls while several do.
 */
final class LagrangianBound {
    private static final int STEPS = 60;

    /** Each step is this much shorter than the one before. */
    private static final double DAMPING = 0.95;

    /** Far more than rounding can add to a bound, so that rounding never prunes a cover. */
    private static final double MARGIN = 1e-6;

    private final int[][] setsWith;
    private final double[] reducedCosts;

    LagrangianBound(int[][] setsWith, int sets) {
        this.setsWith = setsWith;
        reducedCosts = new double[sets];
    }

    /**
     * Returns false if the open sets cannot cover the elements with at most {@code room} of them. Otherwise it closes
     * those that no such cover has. It improves the prices in place.
     */
    boolean narrow(BitSet open, BitSet uncovered, double[] prices, int room) {
        int[] elements = uncovered.stream().toArray();
        int[][] choices = new int[elements.length][];
        Arrays.setAll(
                choices,
                i -> Arrays.stream(setsWith[elements[i]]).filter(open::get).toArray());
        int[] slopes = new int[elements.length];
        double length = 1;
        for (int step = 0; step < STEPS; step++, length *= DAMPING) {
            double bound = evaluate(elements, choices, prices);
            if (bound > room + MARGIN) {
                return false;
            }
            for (int set = open.nextSetBit(0); set >= 0; set = open.nextSetBit(set + 1)) {
                open.set(set, bound + reducedCosts[set] <= room + MARGIN);
            }
            double norm = 0;
            for (int i = 0; i < elements.length; i++) {
                int slope = 1;
                for (int set : choices[i]) {
                    slope -= reducedCosts[set] < 0 ? 1 : 0;
                }
                slopes[i] = slope < 0 && prices[elements[i]] == 0 ? 0 : slope;
                norm += (double) slopes[i] * slopes[i];
            }
            // The step aims at a bound that would prune, but is never so long as to throw good prices away.
            double scale = length * Math.min(room + 1 - bound, 1 + bound / 4) / Math.max(norm, 1);
            for (int i = 0; i < elements.length; i++) {
                prices[elements[i]] = Math.max(0, prices[elements[i]] + Math.abs(scale) * slopes[i]);
            }
        }
        return true;
    }

    /** Sorts sets by their reduced costs in the last {@link #narrow}. */
    int[] mostPromisingFirst(int[] sets) {
        return Arrays.stream(sets)
                .boxed()
                .sorted(Comparator.comparingDouble(set -> reducedCosts[set]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Computes the reduced costs, and returns the bound. */
    private double evaluate(int[] elements, int[][] choices, double[] prices) {
        Arrays.fill(reducedCosts, 1);
        double bound = 0;
        for (int i = 0; i < elements.length; i++) {
            double price = prices[elements[i]];
            bound += price;
            for (int set : choices[i]) {
                reducedCosts[set] -= price;
            }
        }
        for (double cost : reducedCosts) {
            bound += Math.min(0, cost);
        }
        return bound;
    }
}
