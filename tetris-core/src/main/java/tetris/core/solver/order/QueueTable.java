package tetris.core.solver.order;

import java.util.Arrays;
import java.util.List;

/**
 * For each multiset of pieces, the queues that {@linkplain QueueOffers offer} it. Queue {@code q} is bit {@code q % 64} of
 * <em>word</em> {@code q / 64}.
 */
public final class QueueTable {
    private final Multisets multisets;
    private final int words;

    /** By multiset and word. Those that no queue offers share one row. */
    private final long[][] offering;

    private final long[] noQueues;

    public QueueTable(List<String> queues, QueueOffers offers, Multisets multisets) {
        this.multisets = multisets;
        words = words(queues.size());
        noQueues = new long[words];
        offering = new long[multisets.size()][];
        Arrays.fill(offering, noQueues);
        int[] byStep = new int[offers.choices().parent.length];
        String previous = "";
        for (int index = 0; index < queues.size(); index++) {
            String queue = queues.get(index);
            offers.findMultisets(queue, offers.firstChangedStep(previous, queue), multisets, byStep);
            add(index, byStep);
            previous = queue;
        }
    }

    private void add(int queue, int[] offered) {
        for (int multiset : offered) {
            if (multiset != Multisets.NONE) {
                if (offering[multiset] == noQueues) {
                    offering[multiset] = new long[words];
                }
                offering[multiset][queue / Long.SIZE] |= 1L << (queue % Long.SIZE);
            }
        }
    }

    /** Returns how many words some number of queues take. */
    public static int words(int queues) {
        return (queues + Long.SIZE - 1) / Long.SIZE;
    }

    public Multisets multisets() {
        return multisets;
    }

    public int words() {
        return words;
    }

    /** Returns the queues of one word that offer a multiset. */
    public long offering(int multiset, int word) {
        return offering[multiset][word];
    }
}
