package tetris.core.search;

import java.util.List;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.search.Windows.Window;

/** Finds where a shape meets the stack, for a whole band of places at once. */
final class Footprint {
    /** Most shapes have this many cells, and need no loop. A smaller shape repeats some. */
    private static final int CELLS = 4;

    // Each cell's row, and its column in the shape.
    private final Window row0, row1, row2, row3;
    private final int x0, x1, x2, x3;

    /** The cells after those, or itself if there are none. */
    private final Footprint more;

    /** Makes the footprint, from one cell on, in the band that starts some rows above the brim. */
    Footprint(Windows stack, Shape shape, int row, int first) {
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
        more = first + CELLS < cells.size() ? new Footprint(stack, shape, row, first + CELLS) : this;
    }

    /** Returns the places where the shape overlaps the stack. It says nothing true of those beyond the right wall. */
    long blocked() {
        long blocked = row0.blocks >>> x0 | row1.blocks >>> x1 | row2.blocks >>> x2 | row3.blocks >>> x3;
        return more == this ? blocked : blocked | more.blocked();
    }
}
