package tetris.core.solver.order;

import java.util.BitSet;
import java.util.List;
import tetris.core.solver.work.Workers;

/** Searches a long list of queues a batch at a time, which bounds the memory that a {@link QueueTable} takes. */
public final class Batches {
    /** A whole number of words. Neighbours in a sorted list begin alike, so a batch needs few different pieces. */
    private static final int SIZE = 128 * Long.SIZE;

    /** With this many batches for each thread, the threads take one each and need not share anything. */
    private static final int ENOUGH_PER_THREAD = 4;

    /** The search of one batch. */
    public interface Search {
        /**
         * Returns the words of the queues that succeed.
         *
         * @param share how far it is to advance the workers' progress
         */
        long[] run(List<String> batch, Workers workers, double share);
    }

    private Batches() {}

    /** Returns the queues that succeed. */
    public static BitSet search(List<String> queues, Workers workers, Search search) {
        int count = (queues.size() + SIZE - 1) / SIZE;
        boolean oneEach = count >= ENOUGH_PER_THREAD * workers.threads();
        Workers inBatch = oneEach ? workers.alone() : workers;
        long[] words = new long[count * SIZE / Long.SIZE];
        (oneEach ? workers : workers.alone()).run(count, 0, () -> batch -> {
            int start = batch * SIZE;
            List<String> part = List.copyOf(queues.subList(start, Math.min(start + SIZE, queues.size())));
            long[] found = search.run(part, inBatch, 1.0 / count);
            System.arraycopy(found, 0, words, start / Long.SIZE, found.length);
        });
        return BitSet.valueOf(words);
    }
}
