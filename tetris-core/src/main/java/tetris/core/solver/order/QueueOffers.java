package tetris.core.solver.order;

import java.util.List;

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
public record QueueOffers(PieceKinds kinds, HoldChoices choices, String saved) {
    /** Returns the multisets that any of some queues can have played after the last turn, with all their parts. */
    public Multisets multisets(List<String> queues) {
        CountsList complete = new CountsList();
        long[] byStep = new long[choices.parent.length];
        String previous = "";
        for (String queue : queues) {
            addComplete(queue, firstChangedStep(previous, queue), byStep, complete);
            previous = queue;
        }
        return new Multisets(complete, kinds.size());
    }

    private void addComplete(String queue, int firstStep, long[] byStep, CountsList complete) {
        for (int step = firstStep; step < byStep.length; step++) {
            byStep[step] = byStep[choices.parent[step]] + PieceKinds.one(kindAt(queue, step));
        }
        for (int step = choices.firstComplete; step < byStep.length; step++) {
            if (allows(queue, step)) {
                complete.add(byStep[step]);
            }
        }
    }

    /** Returns the first step that may differ between two queues. Sorted queues mostly differ only near their ends. */
    int firstChangedStep(String previous, String queue) {
        int same = 0;
        while (same < previous.length()
                && same < choices.firstUsing.length - 1
                && previous.charAt(same) == queue.charAt(same)) {
            same++;
        }
        return Math.max(1, Math.min(choices.firstUsing[same], choices.firstComplete));
    }

    /** Finds the multiset of each step of a queue, which is {@link Multisets#NONE} where it leads to nothing wanted. */
    void findMultisets(String queue, int firstStep, Multisets multisets, int[] byStep) {
        byStep[0] = multisets.empty();
        for (int step = firstStep; step < byStep.length; step++) {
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
