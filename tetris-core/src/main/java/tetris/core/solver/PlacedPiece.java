package tetris.core.solver;

import java.util.List;
import java.util.TreeSet;
import tetris.core.board.Cell;
import tetris.core.rules.Piece;
import tetris.core.search.Placement;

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
        cells = List.copyOf(new TreeSet<>(cells));
        if (cells.size() != piece.shape(0).cells().size()) {
            throw new IllegalArgumentException("cells: the " + piece + " does not have " + cells.size());
        }
    }

    /** Returns the piece and the cells of a move. */
    public static PlacedPiece of(Placement move) {
        return new PlacedPiece(move.piece(), move.cells());
    }
}
