package tetris.core.solver.pack;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.order.Batches;
import tetris.core.solver.order.BuildOrders;
import tetris.core.solver.order.Multisets;
import tetris.core.solver.order.QueueOffers;
import tetris.core.solver.order.QueueTable;
import tetris.core.solver.work.Workers;

/**
 * Finds which of a batch of queues have a perfect clear. Each packing is tried only on the queues that have none yet, and
 * pieces that only solved queues offer are no longer packed.
 *
 * <p>An open field has millions of packings, and neighbours among them fail for the same reason. So random samples come
 * first, for as long as they solve queues. The full search that follows makes the answer exact.
 */
public final class PercentSearch {
    /** How far one sample goes. */
    private static final int SAMPLE_STEPS = 64;

    /** With at most this many pieces, the full search is as quick as sampling. */
    private static final int FEW_PIECES = 7;

    private final Puzzle puzzle;
    private final Workers workers;
    private final QueueTable table;
    private final Fillable fillable;

    /** By word of queues. Bits are only ever set, so a thread that reads an old value merely repeats some work. */
    private final long[] solved;

    private volatile int unsolvedCount;

    /** How many samples have started. Each takes this number as its seed. */
    private final AtomicInteger samples = new AtomicInteger();

    /** How many had started when a queue was last solved. */
    private volatile int lastSuccess;

    /** Whether to keep a solution, and not only that there is one. */
    private boolean keepsSolution;

    private volatile Optional<List<PlacedPiece>> solution = Optional.empty();

    private PercentSearch(Puzzle puzzle, QueueOffers offers, List<String> queues, Workers workers) {
        this.puzzle = puzzle;
        this.workers = workers;
        Multisets multisets = offers.multisets(queues);
        table = new QueueTable(queues, offers, multisets);
        fillable = new Fillable(puzzle, multisets, workers.progress());
        solved = new long[table.words()];
        unsolvedCount = queues.size();
    }

    /** Returns the queues that can clear. */
    public static BitSet solvable(Puzzle puzzle, QueueOffers offers, List<String> queues, Workers workers) {
        return Batches.search(queues, workers, (batch, batchWorkers, share) -> {
            PercentSearch search = new PercentSearch(puzzle, offers, batch, batchWorkers);
            search.run(share);
            return search.solved;
        });
    }

    /** Returns a perfect clear for one queue, with the pieces in the order that they are played. */
    public static Optional<List<PlacedPiece>> solve(Puzzle puzzle, QueueOffers offers, String queue, Workers workers) {
        PercentSearch search = new PercentSearch(puzzle, offers, List.of(queue), workers);
        search.keepsSolution = true;
        search.run(1);
        return search.solution;
    }

    private void run(double share) {
        if (puzzle.pieces() > FEW_PIECES) {
            workers.run(workers.threads(), 0, () -> thread -> new Worker().sample());
        }
        List<Tile[]> parts = isDone() ? List.of() : new Packer(puzzle, fillable).split();
        workers.run(parts.size(), share, () -> new Worker().searching(parts));
    }

    private synchronized void markSolved(int word, long queues) {
        unsolvedCount = unsolvedCount - Long.bitCount(queues & ~solved[word]);
        solved[word] |= queues;
        lastSuccess = samples.get();
    }

    private boolean isDone() {
        return unsolvedCount == 0;
    }

    /** What one thread needs. */
    private final class Worker implements Packer.Visitor {
        private final Packer packer = new Packer(puzzle, fillable);
        private final PackingStack stack = new PackingStack(puzzle);
        private final BuildOrders orders = new BuildOrders(table, stack, puzzle.pieces());

        /** Samples until many in a row solve nothing. That many are still a small share of the full search. */
        void sample() {
            int patience = 1 << Math.min(14, 2 * (puzzle.pieces() - FEW_PIECES));
            while (!isDone() && samples.get() - lastSuccess < patience) {
                workers.progress().checkCancelled();
                packer.visitSample(samples.getAndIncrement(), SAMPLE_STEPS, this);
            }
        }

        IntConsumer searching(List<Tile[]> parts) {
            return part -> {
                if (!isDone()) {
                    packer.visitAll(parts.get(part), this);
                }
            };
        }

        @Override
        public boolean visit(Tile[] packing, int used) {
            workers.progress().checkCancelled();
            stack.load(packing);
            boolean stillWanted = false;
            for (int word = 0; word < table.words(); word++) {
                long wanted = table.offering(used, word) & ~solved[word];
                long builders = wanted == 0 ? 0 : orders.builders(word, wanted);
                if (builders != 0) {
                    if (keepsSolution) {
                        solution = Optional.of(puzzle.placedPieces(packing, orders.order(word, builders)));
                    }
                    markSolved(word, builders);
                }
                stillWanted |= builders != wanted;
            }
            if (!stillWanted) {
                fillable.piecesLeft.withdraw(used);
            }
            return !isDone();
        }
    }
}
