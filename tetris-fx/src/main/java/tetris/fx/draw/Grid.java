package tetris.fx.draw;

/** A box of square cells, counted from its bottom left. A row may lie above the top of the box. */
record Grid(Box box, double cell) {
    Box square(int x, int y) {
        return new Box(box.x() + x * cell, box.bottom() - (y + 1) * cell, cell, cell);
    }
}
