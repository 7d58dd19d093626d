package tetris.core.solver;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import tetris.core.board.Cell;
import tetris.core.rules.Piece;

/**
 * A piece of an {@link Arrangement}.
 *
 * @param piece which one
 * @param cells in the rows of the starting board, as if no row cleared; so a piece is split by any row that clears
 *     before it is placed. They are sorted lowest row first, and left to right
 */
public record PlacedPiece(Piece piece, List<Cell> cells) {
    /** Sorts the cells, and refuses more or fewer than the piece has. */
    public PlacedPiece {
        Set<Cell> sorted =
                new TreeSet<>((a, b) -> a.y() == b.y() ? Integer.compare(a.x(), b.x()) : Integer.compare(a.y(), b.y()));
        sorted.addAll(cells);
        cells = List.copyOf(sorted);
        if (cells.size() != piece.shape(0).cells().size()) {
            throw new IllegalArgumentException("cells: the " + piece + " does not have " + cells.size());
        }
    }
}
