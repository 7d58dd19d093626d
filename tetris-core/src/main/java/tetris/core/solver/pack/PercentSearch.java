package tetris.core.solver.pack;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntConsumer;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.order.Batches;
import tetris.core.solver.order.BuildOrders;
import tetris.core.solver.order.Dealing;
import tetris.core.solver.order.Multisets;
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

    /** By word of queues. */
    private final AtomicLongArray solved;

    private final AtomicInteger unsolvedCount;
    private volatile Optional<List<PlacedPiece>> firstSolution = Optional.empty();

    private PercentSearch(Puzzle puzzle, Dealing dealing, List<String> queues, Workers workers) {
        this.puzzle = puzzle;
        this.workers = workers;
        Set<Long> complete = new HashSet<>();
        dealing.addCompleteCounts(queues, complete);
        Multisets multisets = new Multisets(complete, puzzle.kinds.size());
        table = new QueueTable(queues, dealing, multisets);
        fillable = new Fillable(puzzle, multisets, workers.progress());
        solved = new AtomicLongArray(table.words());
        unsolvedCount = new AtomicInteger(queues.size());
    }

    /** Returns the queues that can clear. */
    public static BitSet solvable(Puzzle puzzle, Dealing dealing, List<String> queues, Workers workers) {
        return Batches.search(queues, workers, (batch, batchWorkers, share) -> {
            PercentSearch search = new PercentSearch(puzzle, dealing, batch, batchWorkers);
            search.run(share);
            long[] words = new long[search.solved.length()];
            for (int word = 0; word < words.length; word++) {
                words[word] = search.solved.get(word);
            }
            return words;
        });
    }

    /** Returns a perfect clear for one queue, with the pieces in the order that they are played. */
    public static Optional<List<PlacedPiece>> solve(Puzzle puzzle, Dealing dealing, String queue, Workers workers) {
        PercentSearch search = new PercentSearch(puzzle, dealing, List.of(queue), workers);
        search.run(1);
        return search.firstSolution;
    }

    private void run(double share) {
        if (puzzle.pieces() > FEW_PIECES) {
            sample();
        }
        List<Tile[]> parts = isDone() ? List.of() : new Packer(puzzle, fillable).split();
        workers.run(parts.size(), share, () -> new Worker().searching(parts));
    }

    /** Samples in rounds, until a round solves nothing. A round is a small share of what the full search would take. */
    private void sample() {
        int round = 1 << Math.min(14, 2 * (puzzle.pieces() - FEW_PIECES));
        int unsolvedBefore = Integer.MAX_VALUE;
        for (long seed = 0; !isDone() && unsolvedCount.get() < unsolvedBefore; seed += round) {
            unsolvedBefore = unsolvedCount.get();
            long firstSeed = seed;
            workers.run(round, 0, () -> new Worker().sampling(firstSeed));
        }
    }

    private boolean isDone() {
        return unsolvedCount.get() == 0;
    }

    /** What one thread needs. */
    private final class Worker implements Packer.Visitor {
        private final Packer packer = new Packer(puzzle, fillable);
        private final PackingStack stack = new PackingStack(puzzle);
        private final BuildOrders orders = new BuildOrders(table, stack, puzzle.pieces());

        IntConsumer sampling(long firstSeed) {
            return sample -> {
                if (!isDone()) {
                    packer.visitSample(firstSeed + sample, SAMPLE_STEPS, this);
                }
            };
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
                long wanted = table.offering(used, word) & ~solved.get(word);
                long builders = wanted == 0 ? 0 : orders.builders(word, wanted);
                if (builders != 0) {
                    markSolved(word, builders, packing);
                }
                stillWanted |= builders != wanted;
            }
            if (!stillWanted) {
                fillable.supply.withdraw(used);
            }
            return !isDone();
        }

        private void markSolved(int word, long queues, Tile[] packing) {
            if (firstSolution.isEmpty()) {
                firstSolution = Optional.of(puzzle.placedPieces(packing, orders.order(word, queues)));
            }
            long before = solved.getAndAccumulate(word, queues, (old, more) -> old | more);
            unsolvedCount.addAndGet(-Long.bitCount(queues & ~before));
        }
    }
}
