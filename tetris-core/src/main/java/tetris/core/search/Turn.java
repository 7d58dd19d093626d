package tetris.core.search;

import java.util.ArrayList;
import java.util.List;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;

/**
 * What a turn button does to one shape, in a run of columns. Here a piece is placed by its leftmost column and its lowest
 * row, not by its anchor.
 *
 * @param from the index of the shape before
 * @param to the index of the shape after
 * @param button what is pressed
 * @param first the leftmost column of the run
 * @param last its rightmost
 * @param tests where the piece tries to go, in order, from where it was
 */
record Turn(int from, int to, Button button, int first, int last, List<Cell> tests) {
    /** Lists a piece's turns. A push from the wall differs by column, so each run that it moves alike has its own. */
    static List<Turn> all(Rules rules, Piece piece) {
        List<Turn> turns = new ArrayList<>();
        for (int from = 0; from < piece.shapes().size(); from++) {
            for (Button button : rules.controls().buttons()) {
                if (button.quarterTurns() != 0) {
                    addRuns(turns, rules, piece, from, button);
                }
            }
        }
        return turns;
    }

    private static void addRuns(List<Turn> turns, Rules rules, Piece piece, int from, Button button) {
        int to = piece.turnAfter(from, button);
        Shape before = piece.shape(from);
        Shape after = piece.shape(to);
        int rightmost = rules.field().width() - before.width();
        for (int first = 0, last = 0; last <= rightmost; last++) {
            int dx = sideways(rules, before, after, last);
            if (last == rightmost || dx != sideways(rules, before, after, last + 1)) {
                int dy = after.bottom() - before.bottom();
                List<Cell> tests = new ArrayList<>(List.of(new Cell(dx, dy)));
                for (Cell kick : piece.kicks().of(from, to)) {
                    tests.add(new Cell(dx + kick.x(), dy + kick.y()));
                }
                turns.add(new Turn(from, to, button, first, last, tests));
                first = last + 1;
            }
        }
    }

    private static int sideways(Rules rules, Shape before, Shape after, int column) {
        return Turning.pushed(rules, after, column - before.left()) + after.left() - column;
    }

    /** Returns the most rows that a test goes up (direction 1) or down (direction -1), or 0. */
    int farthest(int direction) {
        int rows = 0;
        for (Cell test : tests) {
            rows = Math.max(rows, direction * test.y());
        }
        return rows;
    }

    /** Returns the most rows that it goes down with only the walls in its way, which leave columns from 0 to some last. */
    int dip(int rightmost) {
        int dip = 0;
        for (int column = first; column <= last; column++) {
            for (Cell test : tests) {
                if (column + test.x() >= 0 && column + test.x() <= rightmost) {
                    dip = Math.max(dip, -test.y());
                    break;
                }
            }
        }
        return dip;
    }
}
