package tetris.core.search;

import java.util.List;
import tetris.core.board.Cell;
import tetris.core.rules.Button;

/** One test of one turn, seen from the band where it lands. */
final class Kick {
    final int fromTurn;
    final Button button;
    final Cell by;

    /** Looks back to where the piece was. */
    final Probe origin;

    /** Look to where each test before this one would have put the piece. */
    private final Probe[] earlierTests;

    Kick(int fromTurn, Button button, Cell by, Probe origin, List<Probe> earlierTests) {
        this.fromTurn = fromTurn;
        this.button = button;
        this.by = by;
        this.origin = origin;
        this.earlierTests = earlierTests.toArray(Probe[]::new);
    }

    /** Returns which try it is, counting the unkicked one as 1. */
    int test() {
        return earlierTests.length + 1;
    }

    /** Returns those of some places that it lands on: its origin is reached, and no earlier test fits. */
    long landings(long wanted) {
        long landings = origin.reached() & wanted;
        for (int i = 0; landings != 0 && i < earlierTests.length; i++) {
            landings &= ~earlierTests[i].fits();
        }
        return landings;
    }
}
