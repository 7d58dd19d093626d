package tetris.core.solver.cover;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;

/**
 * Finds small covers quickly, without proving them smallest, by row-weighting local search. It keeps one set fewer than
 * its best cover has, and each step swaps one of them for a set with an uncovered element. An element gains weight for
 * each step that it stays uncovered, so the hard ones come to count most.
 */
final class LocalSearch {
    private final int[][] elementsOf;
    private final int[][] setsWith;
    private final SplittableRandom random = new SplittableRandom(0);
    private final BitSet chosen = new BitSet();
    private final BitSet uncovered = new BitSet();

    // By element: how many chosen sets have it, and its weight.
    private final int[] coveredBy;
    private final long[] weights;

    /** By set: the weight that choosing it would cover, or minus the weight that dropping it would uncover. */
    private final long[] gains;

    /** By set: the step in which it was last chosen or dropped. */
    private final long[] flippedAt;

    private long step;
    private BitSet best;

    /** Takes each set's elements and each element's sets, and starts from a greedy cover. */
    LocalSearch(int[][] elementsOf, int[][] setsWith) {
        this.elementsOf = elementsOf;
        this.setsWith = setsWith;
        coveredBy = new int[setsWith.length];
        weights = new long[setsWith.length];
        Arrays.fill(weights, 1);
        gains = Arrays.stream(elementsOf).mapToLong(elements -> elements.length).toArray();
        flippedAt = new long[elementsOf.length];
        uncovered.set(0, setsWith.length);
        while (!uncovered.isEmpty()) {
            flipBestOf(setsWith[uncovered.nextSetBit(0)]);
        }
        best = (BitSet) chosen.clone();
    }

    /** Returns the smallest cover so far. */
    BitSet best() {
        return best;
    }

    void step() {
        while (uncovered.isEmpty() && !chosen.isEmpty()) {
            best = (BitSet) chosen.clone();
            flipBestOf(chosen.stream().toArray());
        }
        if (!chosen.isEmpty()) {
            flipBestOf(chosen.stream().toArray());
            int[] elements = uncovered.stream().toArray();
            flipBestOf(setsWith[elements[random.nextInt(elements.length)]]);
            uncovered.stream().forEach(this::addWeight);
        }
        step++;
    }

    private void flipBestOf(int[] sets) {
        int found = sets[0];
        for (int set : sets) {
            found = isBetter(set, found) ? set : found;
        }
        flip(found);
    }

    /** A set that has only just been flipped comes last, or the search would undo its own steps. */
    private boolean isBetter(int set, int other) {
        if (isRecent(set) != isRecent(other)) {
            return isRecent(other);
        }
        return gains[set] == gains[other] ? flippedAt[set] < flippedAt[other] : gains[set] > gains[other];
    }

    private boolean isRecent(int set) {
        return flippedAt[set] >= step - 1;
    }

    /** Chooses a set, or drops it if it is chosen. */
    private void flip(int set) {
        boolean choosing = !chosen.get(set);
        long gain = gains[set];
        for (int element : elementsOf[set]) {
            int others = choosing ? coveredBy[element]++ : --coveredBy[element];
            long weight = choosing ? weights[element] : -weights[element];
            if (others == 0) {
                uncovered.set(element, !choosing);
                addGains(element, -weight);
            } else if (others == 1) {
                gains[otherChosenWith(element, set)] += weight;
            }
        }
        chosen.flip(set);
        gains[set] = -gain;
        flippedAt[set] = step;
    }

    private int otherChosenWith(int element, int set) {
        int[] sets = setsWith[element];
        int i = 0;
        while (sets[i] == set || !chosen.get(sets[i])) {
            i++;
        }
        return sets[i];
    }

    private void addWeight(int element) {
        weights[element]++;
        addGains(element, 1);
    }

    private void addGains(int element, long weight) {
        for (int set : setsWith[element]) {
            gains[set] += weight;
        }
    }
}
