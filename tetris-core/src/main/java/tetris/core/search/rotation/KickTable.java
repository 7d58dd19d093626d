package tetris.core.search.rotation;

import java.util.ArrayList;
import java.util.List;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;

/**
 * The tests that one button tries on one rotation of a piece, in a range of columns. Here a piece is located by its
 * leftmost column and its lowest row, as in the generator, and not by its anchor.
 *
 * @param from the rotation before
 * @param to the rotation after
 * @param upgradingTest which of the tests, counted from 1, makes a mini T-spin a full one; 0 if none does
 * @param first the leftmost column of the range
 * @param last its rightmost column
 * @param tests the offsets that the piece tries, in order; the first is the rotation without a kick
 */
public record KickTable(int from, int to, int upgradingTest, int first, int last, List<Cell> tests) {
    /** Lists a piece's tables. Where the rules push a piece off the wall, each range with the same push has its own. */
    public static List<KickTable> all(Rules rules, Piece piece) {
        List<KickTable> kickTables = new ArrayList<>();
        for (int from = 0; from < piece.shapes().size(); from++) {
            for (Button button : rules.controls().buttons()) {
                if (button.quarterTurns() != 0) {
                    addRuns(kickTables, rules, piece, from, button);
                }
            }
        }
        return kickTables;
    }

    private static void addRuns(List<KickTable> kickTables, Rules rules, Piece piece, int from, Button button) {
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
                kickTables.add(new KickTable(from, to, Rotating.upgradingTest(rules, to, button), first, last, tests));
                first = last + 1;
            }
        }
    }

    private static int sideways(Rules rules, Shape before, Shape after, int column) {
        return Rotating.pushedFromWall(rules, after, column - before.left()) + after.left() - column;
    }

    /** Returns the most rows that a test goes up (direction 1) or down (direction -1), or 0. */
    public int farthest(int direction) {
        int rows = 0;
        for (Cell test : tests) {
            rows = Math.max(rows, direction * test.y());
        }
        return rows;
    }

    /**
     * Returns the most rows that a rotation moves the piece down when only the walls block it. Those allow columns 0 to
     * {@code rightmost}.
     */
    public int dropAtWalls(int rightmost) {
        int rows = 0;
        for (int column = first; column <= last; column++) {
            for (Cell test : tests) {
                if (column + test.x() >= 0 && column + test.x() <= rightmost) {
                    rows = Math.max(rows, -test.y());
                    break;
                }
            }
        }
        return rows;
    }
}
