package tetris.core.search;

import java.util.ArrayList;
import java.util.List;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.Bands.Offset;

/** One test of one turn, seen from where it lands, for a whole band of places at once. */
final class Kick {
    final Layer source;
    final Button button;

    /** Which try it is, counting the unkicked one as 1. */
    final int test;

    /** How far it kicks. */
    final Cell by;

    private final Offset origin;
    private final Offset[] earlierTests;

    private Kick(Layer source, Button button, Cell by, Offset origin, Offset[] earlierTests) {
        this.source = source;
        this.button = button;
        this.test = earlierTests.length + 1;
        this.by = by;
        this.origin = origin;
        this.earlierTests = earlierTests;
    }

    /** Returns every test of the turn that a button makes out of a layer. */
    static List<Kick> of(Rules rules, Bands bands, Piece piece, Layer source, Button button) {
        int turn = piece.turnAfter(source.turn, button);
        Shape from = source.shape;
        Shape to = piece.shape(turn);
        List<Cell> tests = new ArrayList<>(List.of(new Cell(0, 0)));
        tests.addAll(piece.kicks().of(source.turn, turn));
        List<Kick> kicks = new ArrayList<>();
        // A push from the wall differs by column, so each run of columns that it moves alike has tests of its own.
        for (int first = 0, last = 0; last <= bands.width - from.width(); last++) {
            int push = push(rules, from, to, first);
            if (last < bands.width - from.width() && push == push(rules, from, to, last + 1)) {
                continue;
            }
            for (int test = 0; test < tests.size(); test++) {
                Cell by = tests.get(test);
                int dx = push + by.x() + to.left() - from.left();
                int dy = by.y() + to.bottom() - from.bottom();
                Offset[] earlier = new Offset[test];
                for (int i = 0; i < test; i++) {
                    earlier[i] =
                            bands.offset(tests.get(i).x() - by.x(), tests.get(i).y() - by.y(), -1);
                }
                Offset origin = bands.offset(-dx, -dy, bands.columns(first + dx, last + dx));
                kicks.add(new Kick(source, button, by, origin, earlier));
            }
            first = last + 1;
        }
        return kicks;
    }

    private static int push(Rules rules, Shape from, Shape to, int left) {
        int x = left - from.left();
        return Turning.pushed(rules, to, x) - x;
    }

    /** Returns the wanted places of a band that it lands on: its origin is reached, and no earlier test fits. */
    long landings(long[] fits, int band, long wanted) {
        long landings = origin.read(source.reached, band) & wanted;
        for (int i = 0; landings != 0 && i < earlierTests.length; i++) {
            landings &= ~earlierTests[i].read(fits, band);
        }
        return landings;
    }
}
