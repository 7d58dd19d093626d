package tetris.core.search.bitboard;

import java.util.List;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.search.bitboard.PackedBoard.Window;

/**
 * Tests one shape against the stack, for all the placements of a band at once. It shifts the board by the offset of
 * each of the shape's cells, and ORs the results.
 */
final class CollisionMask {
    /** Tetrominoes have this many cells, so that many are tested without a loop. A smaller shape repeats some. */
    private static final int CELLS = 4;

    // For each cell: the board from that cell's row up, and the cell's column in the shape.
    private final Window row0, row1, row2, row3;
    private final int x0, x1, x2, x3;

    /** The mask of the further cells of a larger shape, or this mask itself if there are none. */
    private final CollisionMask more;

    /**
     * Makes the mask of a shape's cells from index {@code first} on, for the band at a row of {@link PackedBoard#at}.
     */
    CollisionMask(PackedBoard stack, Shape shape, int row, int first) {
        List<Cell> cells = shape.cells();
        Cell[] four = new Cell[CELLS];
        for (int i = 0; i < CELLS; i++) {
            four[i] = cells.get((first + i) % cells.size());
        }
        row0 = stack.at(row + four[0].y() - shape.bottom());
        row1 = stack.at(row + four[1].y() - shape.bottom());
        row2 = stack.at(row + four[2].y() - shape.bottom());
        row3 = stack.at(row + four[3].y() - shape.bottom());
        x0 = four[0].x() - shape.left();
        x1 = four[1].x() - shape.left();
        x2 = four[2].x() - shape.left();
        x3 = four[3].x() - shape.left();
        more = first + CELLS < cells.size() ? new CollisionMask(stack, shape, row, first + CELLS) : this;
    }

    /** Returns the placements that overlap the stack. The bits of those that cross the right wall mean nothing. */
    long blocked() {
        long blocked = row0.blocks >>> x0 | row1.blocks >>> x1 | row2.blocks >>> x2 | row3.blocks >>> x3;
        return more == this ? blocked : blocked | more.blocked();
    }
}
