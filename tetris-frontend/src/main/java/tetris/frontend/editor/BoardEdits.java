package tetris.frontend.editor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Rules;
import tetris.frontend.drill.Shapes;

/** The changes that an editor makes to a board. A cell is a letter of board text, or {@link #EMPTY}. */
record BoardEdits(Rules rules) {
    static final char EMPTY = '.';

    Board painted(Board board, Collection<Cell> cells, char letter) {
        return edited(board, rows -> cells.forEach(cell -> rows.get(cell.y()).setCharAt(cell.x(), letter)));
    }

    /** Fills the empty cells of a row, and leaves a hole at one of its cells. */
    Board withRowFilled(Board board, Cell hole, char letter) {
        return edited(board, rows -> {
            StringBuilder row = new StringBuilder(rows.get(hole.y()).toString().replace(EMPTY, letter));
            row.setCharAt(hole.x(), EMPTY);
            rows.set(hole.y(), row);
        });
    }

    /** Pushes a row and those above it up. The result may be higher than the rules' ceiling. */
    Board withRowInserted(Board board, int y) {
        return edited(
                board,
                rows -> rows.add(y, new StringBuilder(String.valueOf(EMPTY).repeat(board.width()))));
    }

    Board withRowDeleted(Board board, int y) {
        return edited(board, rows -> rows.remove(y));
    }

    Board mirrored(Board board) {
        Shapes shapes = new Shapes(rules);
        return edited(
                board, rows -> rows.replaceAll(row -> new StringBuilder(shapes.mirrored(row.toString())).reverse()));
    }

    /** Gives a change every row of the field, floor first. */
    private Board edited(Board board, Consumer<List<StringBuilder>> change) {
        List<StringBuilder> rows = new ArrayList<>();
        board.textRows(rules.field().ceiling(), List.of(), EMPTY).forEach(row -> rows.add(new StringBuilder(row)));
        Collections.reverse(rows);
        change.accept(rows);
        Collections.reverse(rows);
        return rules.board(String.join("\n", rows));
    }
}
