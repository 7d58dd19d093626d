package tetris.core.solver.pack;

import tetris.core.collect.Bits;
import tetris.core.solver.order.Multisets;

/**
 * Which pieces are left to pack with, and whether they have the right <em>column parity</em>.
 *
 * <p>Each piece can cover only certain numbers of cells in even columns: an O always 2, and an L 1 or 3. So the pieces
 * that are left can cover only certain totals, and the empty cells must have one of them. Clearing a row moves no cell
 * to another column, so unlike the parity of a chequerboard this holds for split pieces too.
 */
final class PiecesLeft {
    private final Multisets multisets;

    /** By kind: a bit for each number of cells that it can cover in even columns. */
    private final long[] covers;

    /**
     * By multiset of used pieces: a bit for each total that the rest of a wanted multiset can cover. Bits are only ever
     * cleared, so a thread that reads an old value merely prunes less.
     */
    private final long[] totals;

    PiecesLeft(Puzzle puzzle, Multisets multisets) {
        this.multisets = multisets;
        covers = new long[puzzle.kinds.size()];
        for (Tile tile : puzzle.tiles.all()) {
            covers[tile.kind()] |= 1L << puzzle.grid.inEvenColumns(tile.cells());
        }
        totals = new long[multisets.size()];
        for (int used = 1; used < totals.length; used++) {
            totals[used] = multisets.isComplete(used) ? 1 : totalsFromLarger(used);
        }
    }

    /** Returns whether the pieces that are left may fill cells of which so many are in even columns. */
    boolean mayFill(int used, int inEvenColumns) {
        return (totals[used] >>> inEvenColumns & 1) != 0;
    }

    /** Stops offering a complete multiset, because no queue needs it any more. */
    synchronized void withdraw(int complete) {
        update(complete, 0);
    }

    private void update(int used, long newTotals) {
        if (totals[used] != newTotals) {
            totals[used] = newTotals;
            for (int kind = 0; kind < covers.length; kind++) {
                int smaller = multisets.without(used, kind);
                if (smaller != Multisets.NONE) {
                    update(smaller, totalsFromLarger(smaller));
                }
            }
        }
    }

    private long totalsFromLarger(int used) {
        long found = 0;
        for (int kind = 0; kind < covers.length; kind++) {
            long after = totals[multisets.with(used, kind)];
            for (long rest = covers[kind]; rest != 0; rest = Bits.withoutLowestBit(rest)) {
                found |= after << Long.numberOfTrailingZeros(rest);
            }
        }
        return found;
    }
}
