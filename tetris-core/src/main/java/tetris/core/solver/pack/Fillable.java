package tetris.core.solver.pack;

import tetris.core.solver.order.Multisets;
import tetris.core.solver.work.Progress;

/**
 * Says whether the pieces that are left can fill some empty cells exactly, whatever their order. Many beginnings of a
 * packing leave the same cells and pieces, so the answers are cached, and threads share them.
 */
final class Fillable {
    final Multisets multisets;
    final PiecesLeft piecesLeft;

    private final Grid grid;
    private final Tiles tiles;
    private final Progress progress;

    /** Tagged by the multiset of used pieces. As pieces are withdrawn a no stays true, while a yes may become too hopeful. */
    private final AnswerCache known;

    Fillable(Puzzle puzzle, Multisets multisets, Progress progress) {
        this.multisets = multisets;
        this.progress = progress;
        piecesLeft = new PiecesLeft(puzzle, multisets);
        grid = puzzle.grid;
        tiles = puzzle.tiles;
        known = new AnswerCache(puzzle.cacheBits(), multisets.size());
    }

    boolean test(long empty, int used) {
        if (!piecesLeft.mayFill(used, grid.inEvenColumns(empty))) {
            return false;
        } else if (empty == 0) {
            return true;
        } else if (known.says(empty, used, false)) {
            return false;
        }
        return known.says(empty, used, true) || search(empty, used);
    }

    /** Corrects a yes that withdrawing pieces has made wrong. */
    void markUnfillable(long empty, int used) {
        known.put(empty, used, false);
    }

    private boolean search(long empty, int used) {
        progress.checkCancelled();
        boolean fillable = false;
        for (Tile tile : tiles.atFirstOf(empty)) {
            if ((tile.cells() & ~empty) == 0 && test(empty & ~tile.cells(), multisets.with(used, tile.kind()))) {
                fillable = true;
                break;
            }
        }
        known.put(empty, used, fillable);
        return fillable;
    }
}
