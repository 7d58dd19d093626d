package tetris.core.solver.order;

import java.util.List;
import java.util.Set;

/**
 * What a queue offers: the multisets of pieces that it can have played after each turn.
 *
 * <p>That is all that a search needs to know about hold. The pieces played so far decide which one is left to hold, so a
 * queue can play an order exactly if it offers the multiset of each of the order's beginnings.
 *
 * @param kinds the pieces of the queues
 * @param choices what hold allows
 * @param saved the letters of which one must be left over at the end, or none if any will do
 */
public record Dealing(PieceKinds kinds, HoldChoices choices, String saved) {
    /** Adds the {@linkplain PieceKinds counts} that any of some queues can have played after the last turn. */
    public void addCompleteCounts(List<String> queues, Set<Long> complete) {
        long[] counts = new long[choices.parent.length];
        for (String queue : queues) {
            for (int step = 1; step < counts.length; step++) {
                counts[step] = counts[choices.parent[step]] + PieceKinds.one(kindAt(queue, step));
            }
            for (int step = choices.firstComplete; step < counts.length; step++) {
                if (allows(queue, step)) {
                    complete.add(counts[step]);
                }
            }
        }
    }

    /** Finds the multiset of each step of a queue, which is {@link Multisets#NONE} where it leads to nothing wanted. */
    void findMultisets(String queue, Multisets multisets, int[] byStep) {
        byStep[0] = multisets.empty();
        for (int step = 1; step < byStep.length; step++) {
            byStep[step] = allows(queue, step)
                    ? multisets.with(byStep[choices.parent[step]], kindAt(queue, step))
                    : Multisets.NONE;
        }
    }

    private int kindAt(String queue, int step) {
        return kinds.of(queue.charAt(choices.place[step]));
    }

    private boolean allows(String queue, int step) {
        return step < choices.firstComplete
                || saved.isEmpty()
                || saved.indexOf(queue.charAt(choices.firstUnplayed[step])) >= 0;
    }
}
