package tetris.core.solver.pack;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.Solver;
import tetris.core.solver.order.BuildOrders;
import tetris.core.solver.order.Dealing;
import tetris.core.solver.order.Multisets;
import tetris.core.solver.order.QueueTable;
import tetris.core.solver.work.Workers;

/**
 * Finds every packing that some queue can build, with all the queues that can. The packings are listed first, which is
 * quick, so a search with too many is refused before the long part starts.
 */
public final class PathSearch {
    /** The most bits that the queues of all the solutions may need. */
    private static final long MAX_PACKINGS_TIMES_QUEUES = 1_000_000_000;

    private record Packing(List<Tile> tiles, int used) {}

    private final Puzzle puzzle;
    private final Workers workers;
    private final QueueTable table;
    private final long maxPackings;

    public PathSearch(Puzzle puzzle, Dealing dealing, List<String> queues, Workers workers) {
        this.puzzle = puzzle;
        this.workers = workers;
        Set<Long> complete = new HashSet<>();
        dealing.addCompleteCounts(queues, complete);
        table = new QueueTable(queues, dealing, new Multisets(complete, puzzle.kinds.size()));
        maxPackings = Math.min(Solver.MAX_PACKINGS, MAX_PACKINGS_TIMES_QUEUES / queues.size());
    }

    /**
     * Returns the solutions, in the same order whatever the threads do.
     *
     * @param solution makes one from its pieces, in an order that its first queue can play, and from its queues
     */
    public <S> List<S> run(BiFunction<List<PlacedPiece>, BitSet, S> solution) {
        List<List<Packing>> packings = pack();
        List<List<S>> found = emptyLists(packings.size());
        workers.run(packings.size(), 0.5, () -> {
            PackingStack stack = new PackingStack(puzzle);
            BuildOrders orders = new BuildOrders(table, stack, puzzle.pieces());
            long[] words = new long[table.words()];
            return part -> {
                for (Packing packing : packings.get(part)) {
                    workers.progress().checkCancelled();
                    Tile[] tiles = packing.tiles.toArray(new Tile[0]);
                    stack.load(tiles);
                    int first = findBuilders(orders, packing.used, words);
                    if (first >= 0) {
                        List<PlacedPiece> pieces = puzzle.placedPieces(tiles, orders.order(first, words[first]));
                        found.get(part).add(solution.apply(pieces, BitSet.valueOf(words)));
                    }
                }
                packings.get(part).clear();
            };
        });
        return found.stream().flatMap(List::stream).toList();
    }

    /** Fills in the words of the queues that can build a packing, and returns the first that has any, or else -1. */
    private int findBuilders(BuildOrders orders, int used, long[] words) {
        int first = -1;
        for (int word = words.length - 1; word >= 0; word--) {
            long offering = table.offering(used, word);
            words[word] = offering == 0 ? 0 : orders.builders(word, offering);
            first = words[word] == 0 ? first : word;
        }
        return first;
    }

    /** Returns the packings, in parts for the threads to share. */
    private List<List<Packing>> pack() {
        Fillable fillable = new Fillable(puzzle, table.multisets(), workers.progress());
        List<Tile[]> parts = new Packer(puzzle, fillable).split();
        List<List<Packing>> packings = emptyLists(parts.size());
        AtomicInteger count = new AtomicInteger();
        workers.run(parts.size(), 0.5, () -> packing(new Packer(puzzle, fillable), parts, packings, count));
        return packings;
    }

    private IntConsumer packing(Packer packer, List<Tile[]> parts, List<List<Packing>> packings, AtomicInteger count) {
        return part -> {
            List<Packing> list = packings.get(part);
            packer.visitAll(parts.get(part), (tiles, used) -> {
                workers.progress().checkCancelled();
                list.add(new Packing(List.of(tiles), used));
                return count.get() + list.size() <= maxPackings;
            });
            if (count.addAndGet(list.size()) > maxPackings) {
                throw new IllegalArgumentException("too many solutions to list: the pieces fit the board in more than "
                        + maxPackings + " ways; place a piece or narrow the pattern");
            }
        };
    }

    private static <T> List<List<T>> emptyLists(int count) {
        List<List<T>> lists = new ArrayList<>();
        while (lists.size() < count) {
            lists.add(new ArrayList<>());
        }
        return lists;
    }
}
