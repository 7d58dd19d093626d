package tetris.core.solver.order;

/**
 * Finds the queues that can build a {@link Stacking} in some order. It searches the sets of placed pieces, of which there
 * are far fewer than orders, for the 64 queues of a word at once. Keep one to a thread.
 */
public final class BuildOrders {
    /** The most pieces. The tables have an entry for every set of them. */
    public static final int MAX_PIECES = 20;

    private final QueueTable table;
    private final Multisets multisets;
    private final Stacking stacking;
    private final int all;

    /** By set of placed pieces: the queues that can finish from there, if its stamp is that of this search. */
    private final long[] finishing;

    private final long[] stamps;
    private long stamp;
    private int word;
    private long wanted;

    public BuildOrders(QueueTable table, Stacking stacking, int pieces) {
        this.table = table;
        this.multisets = table.multisets();
        this.stacking = stacking;
        all = (1 << pieces) - 1;
        finishing = new long[all + 1];
        stamps = new long[all + 1];
    }

    /** Returns those of some queues of a word that can build the stacking as it is now. */
    public long builders(int queueWord, long queues) {
        stamp++;
        word = queueWord;
        wanted = queues;
        return finishers(0, multisets.empty());
    }

    /** Returns the pieces in an order in which the first of some queues, which must be a builder, can place them. */
    public int[] order(int queueWord, long queues) {
        builders(queueWord, Long.lowestOneBit(queues));
        int[] order = new int[Integer.bitCount(all)];
        int placed = 0;
        int multiset = multisets.empty();
        for (int turn = 0; turn < order.length; turn++) {
            int rest = stacking.candidates(placed);
            while (!leadsOn(placed, multiset, Integer.numberOfTrailingZeros(rest))) {
                rest -= Integer.lowestOneBit(rest);
            }
            order[turn] = Integer.numberOfTrailingZeros(rest);
            placed |= 1 << order[turn];
            multiset = multisets.with(multiset, stacking.kind(order[turn]));
        }
        return order;
    }

    private boolean leadsOn(int placed, int multiset, int piece) {
        return finishersAfter(placed, multiset, piece) != 0 && stacking.canPlace(placed, piece);
    }

    private long finishersAfter(int placed, int multiset, int piece) {
        return finishers(placed | 1 << piece, multisets.with(multiset, stacking.kind(piece)));
    }

    /** Returns the wanted queues that offer the placed pieces, and can go on to place all the others. */
    private long finishers(int placed, int multiset) {
        long offering = table.offering(multiset, word) & wanted;
        if (offering == 0 || placed == all) {
            return offering;
        } else if (stamps[placed] == stamp) {
            return finishing[placed];
        }
        long found = 0;
        for (int rest = stacking.candidates(placed);
                rest != 0 && found != offering;
                rest -= Integer.lowestOneBit(rest)) {
            int piece = Integer.numberOfTrailingZeros(rest);
            long more = finishersAfter(placed, multiset, piece) & offering & ~found;
            // The costly test comes last, so that it is made only where it decides something.
            if (more != 0 && stacking.canPlace(placed, piece)) {
                found |= more;
            }
        }
        stamps[placed] = stamp;
        finishing[placed] = found;
        return found;
    }
}
