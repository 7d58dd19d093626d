package tetris.core.solver.pack;

import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.search.Placement;
import tetris.core.solver.order.Reachability;
import tetris.core.solver.order.Stacking;

/**
 * A packing as a {@link Stacking}. Support and hard drops are tests of bits, and only a tile under an overhang needs the
 * move generator. Keep one to a thread, and {@link #load} each packing into it.
 */
final class PackingStack implements Stacking {
    private final Puzzle puzzle;
    private final Grid grid;
    private final Reachability reach;

    /** By kind: whether a tile with nothing above it is sure to be reached. */
    private final boolean[] hardDrops;

    // By set of placed tiles. An entry holds if its stamp is that of the packing.
    private final long[] filled;
    private final int[] resting;
    private final long[] stamps;

    private Tile[] packing = new Tile[0];
    private long stamp;

    PackingStack(Puzzle puzzle) {
        this.puzzle = puzzle;
        grid = puzzle.grid;
        reach = new Reachability(puzzle.rules, puzzle.drop);
        hardDrops = new boolean[puzzle.kinds.size()];
        for (int kind = 0; kind < hardDrops.length; kind++) {
            hardDrops[kind] = reach.findsEveryHardDrop(puzzle.kinds.pieces().get(kind), grid.height);
        }
        filled = new long[1 << puzzle.pieces()];
        resting = new int[filled.length];
        stamps = new long[filled.length];
    }

    void load(Tile[] tiles) {
        packing = tiles;
        stamp++;
    }

    @Override
    public int kind(int piece) {
        return packing[piece].kind();
    }

    /** Returns the tiles that would rest on their cells, whether or not they can get there. */
    @Override
    public int candidates(int placed) {
        if (stamps[placed] != stamp) {
            long blocks = grid.all & ~puzzle.empty;
            for (int i = 0; i < packing.length; i++) {
                blocks |= (placed >> i & 1) != 0 ? packing[i].cells() : 0;
            }
            long supported = grid.supported(blocks) & ~blocks;
            int found = 0;
            for (int i = 0; i < packing.length; i++) {
                Tile tile = packing[i];
                found |= (tile.cells() & supported) != 0 && (tile.gaps() & ~blocks) == 0 ? 1 << i : 0;
            }
            stamps[placed] = stamp;
            filled[placed] = blocks;
            resting[placed] = found;
        }
        return resting[placed];
    }

    @Override
    public boolean canPlace(int placed, int piece) {
        Tile tile = packing[piece];
        long blocks = filled[placed];
        if (hardDrops[tile.kind()] && (tile.above() & blocks & ~grid.fullRows(blocks)) == 0) {
            return true;
        }
        long empty = grid.all & ~blocks;
        if (puzzle.reachable.says(empty, tile.id(), true)) {
            return true;
        } else if (puzzle.reachable.says(empty, tile.id(), false)) {
            return false;
        }
        boolean reached =
                reach.find(grid.cleared(blocks), placement(tile, blocks)).isPresent();
        puzzle.reachable.put(empty, tile.id(), reached);
        return reached;
    }

    /** Returns where a tile is in the game, in which the full rows have cleared. */
    private Placement placement(Tile tile, long blocks) {
        Piece piece = puzzle.kinds.pieces().get(tile.kind());
        Shape shape = piece.shape(tile.turn());
        int bottom = grid.rowAfterClearing(tile.bottom(), blocks);
        return new Placement(piece, tile.turn(), tile.left() - shape.left(), bottom - shape.bottom());
    }
}
