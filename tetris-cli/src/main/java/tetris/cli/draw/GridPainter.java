package tetris.cli.draw;

import java.util.List;
import java.util.Optional;
import tetris.frontend.look.Colour;
import tetris.frontend.look.GridLayout.Area;
import tetris.frontend.look.Ink;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.Hint;

/**
 * Copies the kit's grid of characters to the middle of the screen.
 *
 * @param coloured whether the terminal has colour
 */
record GridPainter(CharGrid grid, List<Hint> hints, boolean coloured) {
    /** Returns the screen, unless it is too small for the grid's essential part. */
    Optional<Canvas> paint(int columns, int rows) {
        Area essential = grid.essential();
        if (essential.columns() > columns || essential.rows() > rows) {
            return Optional.empty();
        }
        int left = offset(columns, grid.columns(), essential.column(), essential.columns());
        int top = offset(rows, grid.rows(), essential.row(), essential.rows());
        Canvas screen = new Canvas(columns, rows);
        grid.cells().forEach(cell -> draw(screen, left + cell.column(), top + cell.row(), cell));
        if (grid.showsHints()) {
            Canvas lines = HintPainter.lines(hints, columns);
            int last = screen.lastBlankRow().orElse(0);
            screen.draw((columns - lines.width()) / 2, Math.max(0, last + 1 - lines.height()), lines);
        }
        return Optional.of(screen);
    }

    /** Returns where the grid starts along one axis: centred if it fits, or else cut evenly around its essential part. */
    private static int offset(int room, int size, int essentialStart, int essentialSize) {
        return size <= room
                ? (room - size) / 2
                : Math.max(room - size, Math.min(0, (room - essentialSize) / 2 - essentialStart));
    }

    private void draw(Canvas screen, int x, int y, CharGrid.Cell cell) {
        Ink ink = cell.ink();
        if (cell.character() == CharGrid.SOLID && coloured && !ink.foreground().equals(Colour.PLAIN)) {
            // Many fonts leave seams between block characters, and none does between coloured spaces.
            screen.text(x, y, " ", new Ink(Colour.PLAIN, ink.foreground(), Ink.Weight.NORMAL));
        } else {
            screen.text(x, y, Character.toString(cell.character()), ink);
        }
    }
}
