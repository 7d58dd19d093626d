package tetris.core.solver.pack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Lists packings. It always fills the first empty cell, so each comes once. It goes only where the rest is {@link
 * Fillable}, and where the tiles so far do not wait for each other in a cycle. Keep one to a thread.
 */
final class Packer {
    /** Takes packings. */
    interface Visitor {
        /**
         * Takes one, and returns whether to go on.
         *
         * @param packing is reused for the next
         * @param used the multiset of its pieces
         */
        boolean visit(Tile[] packing, int used);
    }

    /** Enough parts for threads to end together, and for progress to move smoothly. */
    private static final int MIN_PARTS = 256;

    private final Puzzle puzzle;
    private final Fillable fillable;
    private final Tile[] chosen;

    /** By depth: where the choice among the tiles that are not split starts. It is 0 except in a sample. */
    private final int[] offsets;

    private Visitor visitor = (packing, used) -> false;
    private int lastDepth;
    private long stepsLeft;

    Packer(Puzzle puzzle, Fillable fillable) {
        this.puzzle = puzzle;
        this.fillable = fillable;
        chosen = new Tile[puzzle.pieces()];
        offsets = new int[puzzle.pieces()];
    }

    /** Returns beginnings of packings, such that each packing has exactly one of them. */
    List<Tile[]> split() {
        List<Tile[]> parts = List.<Tile[]>of(new Tile[0]);
        for (int depth = 1; depth < chosen.length / 2 && parts.size() < MIN_PARTS; depth++) {
            List<Tile[]> longer = new ArrayList<>();
            int length = depth;
            for (Tile[] part : parts) {
                walk(part, length, Long.MAX_VALUE, (beginning, used) -> longer.add(Arrays.copyOf(beginning, length)));
            }
            parts = longer;
        }
        return parts;
    }

    /** Visits the packings with a given beginning. */
    void visitAll(Tile[] beginning, Visitor newVisitor) {
        walk(beginning, chosen.length, Long.MAX_VALUE, newVisitor);
    }

    /** Visits the packings within some number of steps from a random one. */
    void visitSample(long seed, int steps, Visitor newVisitor) {
        SplittableRandom random = new SplittableRandom(seed);
        Arrays.setAll(offsets, depth -> random.nextInt(Integer.MAX_VALUE / 2));
        walk(new Tile[0], chosen.length, steps, newVisitor);
        Arrays.fill(offsets, 0);
    }

    private void walk(Tile[] beginning, int depth, long steps, Visitor newVisitor) {
        visitor = newVisitor;
        lastDepth = depth;
        stepsLeft = steps;
        long empty = puzzle.empty;
        int used = fillable.multisets.empty();
        for (int i = 0; i < beginning.length; i++) {
            chosen[i] = beginning[i];
            empty &= ~chosen[i].cells();
            used = fillable.multisets.with(used, chosen[i].kind());
        }
        if (fillable.test(empty, used)) {
            extend(empty, used, beginning.length);
        }
    }

    /** Tries each tile in the first empty cell. Returns false if that proves that the cells cannot be filled. */
    private boolean extend(long empty, int used, int depth) {
        if (depth == lastDepth) {
            stepsLeft = visitor.visit(chosen, used) ? stepsLeft : 0;
            return true;
        }
        stepsLeft--;
        Tile[] tiles = puzzle.tiles.atFirstOf(empty);
        int whole = 0;
        while (offsets[depth] != 0 && whole < tiles.length && tiles[whole].gaps() == 0) {
            whole++;
        }
        boolean mayFill = false;
        for (int i = 0; i < tiles.length; i++) {
            Tile tile = tiles[i < whole ? (i + offsets[depth]) % whole : i];
            long rest = empty & ~tile.cells();
            int more = fillable.multisets.with(used, tile.kind());
            if ((tile.cells() & ~empty) == 0 && fillable.test(rest, more)) {
                chosen[depth] = tile;
                mayFill |= hasCycle(rest, depth + 1) || extend(rest, more, depth + 1);
                if (stepsLeft <= 0) {
                    return true;
                }
            }
        }
        if (!mayFill) {
            fillable.markUnfillable(empty, used);
        }
        return mayFill;
    }

    /**
     * Returns whether some of the first tiles wait for each other, for support or for a row to clear. The cells that have
     * no tile yet count as filled, since a tile that comes early may fill them.
     */
    private boolean hasCycle(long unpacked, int count) {
        long unfilled = puzzle.empty & ~unpacked;
        long before = 0;
        while (unfilled != before && unfilled != 0) {
            before = unfilled;
            for (int i = 0; i < count; i++) {
                Tile tile = chosen[i];
                if ((tile.gaps() & unfilled) == 0 && (tile.bottom() == 0 || (tile.below() & ~unfilled) != 0)) {
                    unfilled &= ~tile.cells();
                }
            }
        }
        return unfilled != 0;
    }
}
