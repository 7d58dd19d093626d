package tetris.core.solver.cover;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;

/**
 * A lower bound on the size of a set cover, by Lagrangian relaxation.
 *
 * <p>Give each element a <em>price</em> of 0 or more, and call 1 minus the prices of a set's elements its <em>reduced
 * cost</em>. Then no cover is smaller than the sum of all prices and all negative reduced costs. Any prices give a true
 * bound, and the volume algorithm looks for good ones. It keeps a running average of how often each set has a negative
 * cost, its <em>use</em>. An element's price rises if the uses of its sets add up to less than 1, and otherwise falls.
 */
final class LagrangianBound {
    /** Far more than rounding can add to a bound, so that rounding never prunes a cover. */
    private static final double MARGIN = 1e-6;

    /** The weight of the latest step in the running averages. */
    private static final double LATEST = 0.1;

    // The length of the first step, and how it changes after one that raises the bound, and after one that does not.
    private static final double FIRST_LENGTH = 0.3;
    private static final double LONGER = 1.3;
    private static final double SHORTER = 0.92;

    /** The open sets of each uncovered element. */
    private final int[][] choices;

    private final double[] reducedCosts;
    private final double[] uses;
    private final double[] slopes;
    private double[] prices;
    private double bound;

    /** Starts from some prices, one for each element. */
    LagrangianBound(int[][] choices, int sets, double[] prices) {
        this.choices = choices;
        this.prices = prices;
        reducedCosts = new double[sets];
        uses = new double[sets];
        slopes = new double[choices.length];
        bound = evaluate(prices);
        average(1);
    }

    /** Returns the bound as a whole number of sets. */
    int sets() {
        return (int) Math.ceil(bound - MARGIN);
    }

    double[] prices() {
        return prices;
    }

    /**
     * Raises the bound for some steps. Returns false once it proves that no cover has at most {@code room} sets.
     * Otherwise it closes the sets that no such cover has.
     */
    boolean narrow(BitSet open, int room, int steps) {
        double length = FIRST_LENGTH;
        double[] trial = new double[prices.length];
        for (int step = 0; step < steps && bound <= room + MARGIN; step++) {
            double norm = 0;
            for (int i = 0; i < prices.length; i++) {
                norm += prices[i] > 0 || slopes[i] > 0 ? slopes[i] * slopes[i] : 0;
            }
            double scale = length * (room + 1 - bound) / Math.max(norm, MARGIN);
            for (int i = 0; i < prices.length; i++) {
                trial[i] = Math.min(1, Math.max(0, prices[i] + scale * slopes[i]));
            }
            double trialBound = evaluate(trial);
            average(LATEST);
            length *= trialBound > bound ? LONGER : SHORTER;
            if (trialBound > bound) {
                bound = trialBound;
                System.arraycopy(trial, 0, prices, 0, prices.length);
            }
        }
        evaluate(prices);
        for (int set = open.nextSetBit(0); set >= 0; set = open.nextSetBit(set + 1)) {
            open.set(set, bound + reducedCosts[set] <= room + MARGIN);
        }
        return bound <= room + MARGIN;
    }

    /** Sorts sets by their use. */
    int[] mostPromisingFirst(int[] sets) {
        return Arrays.stream(sets)
                .boxed()
                .sorted(Comparator.comparingDouble(set -> -uses[set]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Computes the reduced costs of some prices, and returns their bound. */
    private double evaluate(double[] somePrices) {
        Arrays.fill(reducedCosts, 1);
        double sum = 0;
        for (int i = 0; i < choices.length; i++) {
            double price = somePrices[i];
            if (price > 0) {
                sum += price;
                for (int set : choices[i]) {
                    reducedCosts[set] -= price;
                }
            }
        }
        for (double cost : reducedCosts) {
            sum += Math.min(0, cost);
        }
        return sum;
    }

    /** Adds the latest reduced costs to the uses, and works out which way each price should go. */
    private void average(double weight) {
        for (int set = 0; set < uses.length; set++) {
            uses[set] += weight * ((reducedCosts[set] < 0 ? 1 : 0) - uses[set]);
        }
        for (int i = 0; i < choices.length; i++) {
            double slope = 1;
            for (int set : choices[i]) {
                slope -= uses[set];
            }
            slopes[i] = slope;
        }
    }
}
