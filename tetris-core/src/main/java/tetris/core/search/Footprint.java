package tetris.core.search;

import java.util.Arrays;
import java.util.List;
import tetris.core.board.Cell;
import tetris.core.board.Shape;

/** Finds where a shape meets the stack, for a whole band of places at once. */
final class Footprint {
    /** The first four cells, which is all that most shapes have, need no loop. A smaller shape repeats some. */
    private final int x0, y0, x1, y1, x2, y2, x3, y3;

    private final Cell[] others;

    Footprint(Shape shape) {
        List<Cell> cells = shape.cells();
        Cell[] all = new Cell[Math.max(4, cells.size())];
        for (int i = 0; i < all.length; i++) {
            Cell cell = cells.get(i % cells.size());
            all[i] = new Cell(cell.x() - shape.left(), cell.y() - shape.bottom());
        }
        x0 = all[0].x();
        y0 = all[0].y();
        x1 = all[1].x();
        y1 = all[1].y();
        x2 = all[2].x();
        y2 = all[2].y();
        x3 = all[3].x();
        y3 = all[3].y();
        others = Arrays.copyOfRange(all, 4, all.length);
    }

    /** Returns the places of a strip where the shape is clear of the stack. */
    long fits(Windows stack, Strip strip) {
        int row = strip.row;
        long blocked = stack.from(row + y0) >>> x0
                | stack.from(row + y1) >>> x1
                | stack.from(row + y2) >>> x2
                | stack.from(row + y3) >>> x3;
        for (Cell cell : others) {
            blocked |= stack.from(row + cell.y()) >>> cell.x();
        }
        return strip.inside & ~blocked;
    }
}
