package tetris.core.solver.pack;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.Solver;
import tetris.core.solver.order.BuildOrders;
import tetris.core.solver.order.QueueOffers;
import tetris.core.solver.order.QueueTable;
import tetris.core.solver.work.Workers;

/**
 * Finds every packing that some queue can build, with all the queues that can. The packings are listed first, which is
 * quick, so a search with too many is refused before the long part starts.
 */
public final class PathSearch {
    /** The most bits that the queues of all the solutions may need. */
    private static final long MAX_PACKINGS_TIMES_QUEUES = 1_000_000_000;

    private final Puzzle puzzle;
    private final Workers workers;
    private final QueueTable table;
    private final long maxPackings;

    public PathSearch(Puzzle puzzle, QueueOffers offers, List<String> queues, Workers workers) {
        this.puzzle = puzzle;
        this.workers = workers;
        List<String> listed = List.copyOf(queues);
        table = new QueueTable(listed, offers, offers.multisets(listed));
        // Longer packings take several times as long to list, and a refusal must still be quick.
        int most = puzzle.pieces() > 10 ? Solver.MAX_PACKINGS / 10 : Solver.MAX_PACKINGS;
        maxPackings = Math.min(most, MAX_PACKINGS_TIMES_QUEUES / queues.size());
    }

    /**
     * Returns the solutions, in the same order whatever the threads do.
     *
     * @param solution makes one from its pieces, in an order that its first queue can play, and from its queues
     */
    public <S> List<S> run(BiFunction<List<PlacedPiece>, BitSet, S> solution) {
        PackingList[] packings = pack();
        List<List<S>> found = new ArrayList<>(Collections.nCopies(packings.length, List.of()));
        workers.run(packings.length, 0.5, () -> {
            Orderer orderer = new Orderer();
            return part -> found.set(part, orderer.solutions(packings[part], solution));
        });
        List<S> all = new ArrayList<>();
        found.forEach(all::addAll);
        return all;
    }

    /** Returns the packings, in parts for the threads to share. */
    private PackingList[] pack() {
        Fillable fillable = new Fillable(puzzle, table.multisets(), workers.progress());
        List<Tile[]> parts = new Packer(puzzle, fillable).split();
        PackingList[] packings = new PackingList[parts.size()];
        AtomicInteger count = new AtomicInteger();
        workers.run(parts.size(), 0.5, () -> {
            Packer packer = new Packer(puzzle, fillable);
            return part -> packings[part] = pack(packer, parts.get(part), count);
        });
        return packings;
    }

    /** Returns the packings with one beginning, and adds them to the count of all. */
    private PackingList pack(Packer packer, Tile[] beginning, AtomicInteger count) {
        PackingList list = new PackingList(puzzle);
        packer.visitAll(beginning, (tiles, used) -> {
            workers.progress().checkCancelled();
            list.add(tiles);
            return count.get() + list.size() <= maxPackings;
        });
        if (count.addAndGet(list.size()) > maxPackings) {
            throw new IllegalArgumentException(
                    "too many solutions to list: the pieces fit the board in more than " + maxPackings
                            + " ways, the limit for this many pieces and queues; place a piece, narrow the pattern, or use percent");
        }
        return list;
    }

    /** What one thread needs to find the orders of packings. */
    private final class Orderer {
        private final PackingStack stack = new PackingStack(puzzle);
        private final BuildOrders orders = new BuildOrders(table, stack, puzzle.pieces());
        private final Tile[] packing = new Tile[puzzle.pieces()];
        private final long[] builders = new long[table.words()];

        <S> List<S> solutions(PackingList packings, BiFunction<List<PlacedPiece>, BitSet, S> solution) {
            List<S> found = new ArrayList<>();
            for (int index = 0; index < packings.size(); index++) {
                workers.progress().checkCancelled();
                packings.copy(index, packing);
                int first = findBuilders();
                if (first >= 0) {
                    List<PlacedPiece> pieces = puzzle.placedPieces(packing, orders.order(first, builders[first]));
                    found.add(solution.apply(pieces, BitSet.valueOf(builders)));
                }
            }
            return found;
        }

        /** Fills in the words of the queues that can build the packing, and returns the first that has any, or else -1. */
        private int findBuilders() {
            stack.load(packing);
            int used = table.multisets().empty();
            for (Tile tile : packing) {
                used = table.multisets().with(used, tile.kind());
            }
            int first = -1;
            for (int word = builders.length - 1; word >= 0; word--) {
                long offering = table.offering(used, word);
                builders[word] = offering == 0 ? 0 : orders.builders(word, offering);
                first = builders[word] == 0 ? first : word;
            }
            return first;
        }
    }
}
