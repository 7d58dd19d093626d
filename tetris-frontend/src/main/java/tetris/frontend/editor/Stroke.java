package tetris.frontend.editor;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Rules;
import tetris.frontend.drill.Shapes;

/** The cells that one press of the mouse, or of the pen, has passed over. */
final class Stroke {
    private final Rules rules;
    private final Board before;
    private final Brush brush;
    private final boolean erases;
    private final Set<Cell> cells = new HashSet<>();
    private Cell end;

    /** Begins a stroke. One that begins on the brush's own colour erases, and so does the automatic brush on any. */
    Stroke(Rules rules, Board before, Brush brush, Cell start, boolean erases) {
        this.rules = rules;
        this.before = before;
        this.brush = brush;
        this.erases = erases
                || before.block(start.x(), start.y())
                        .filter(block -> brush.automatic() || block.letter() == brush.letter())
                        .isPresent();
        end = start;
    }

    static boolean isOnField(Cell cell, Rules rules) {
        return cell.x() >= 0
                && cell.x() < rules.field().width()
                && cell.y() >= 0
                && cell.y() < rules.field().height();
    }

    /** Goes on to a cell in a straight line, since a quick drag skips some, and returns the board with the stroke. */
    Board extendTo(Cell cell) {
        int across = cell.x() - end.x();
        int up = cell.y() - end.y();
        int steps = Math.max(1, Math.max(Math.abs(across), Math.abs(up)));
        for (int step = 1; step <= steps; step++) {
            float share = (float) step / steps;
            cells.add(new Cell(end.x() + Math.round(across * share), end.y() + Math.round(up * share)));
        }
        cells.removeIf(passed -> !isOnField(passed, rules));
        end = cell;
        BoardEdits edits = new BoardEdits(rules);
        if (erases || !brush.automatic()) {
            return edits.painted(before, cells, erases ? BoardEdits.EMPTY : brush.letter());
        }
        List<Cell> added = cells.stream()
                .filter(passed -> !before.isBlocked(passed.x(), passed.y()))
                .toList();
        return edits.painted(before, added, new Shapes(rules).letter(added).orElse(brush.letter()));
    }
}
