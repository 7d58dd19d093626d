package tetris.fx.draw;

import tetris.core.board.Cell;

/** A box of square cells, counted from its bottom left. A row may lie above the top of the box. */
record FieldGrid(Box box, double cell) {
    Box square(int x, int y) {
        return new Box(box.x() + x * cell, box.bottom() - (y + 1) * cell, cell, cell);
    }

    /** Returns the cell at a point, which may be outside the box. */
    Cell cellAt(double x, double y) {
        return new Cell((int) Math.floor((x - box.x()) / cell), (int) Math.ceil((box.bottom() - y) / cell) - 1);
    }
}
