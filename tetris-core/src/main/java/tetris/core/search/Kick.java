package tetris.core.search;

import tetris.core.board.Cell;
import tetris.core.rules.Button;

/**
 * One test of one turn, seen from the band where it lands.
 *
 * @param fromTurn the turn that it leaves
 * @param by how far it kicks
 * @param origin looks back to where the piece was
 * @param earlierTests look to where each test before it would have put the piece
 */
record Kick(int fromTurn, Button button, Cell by, Probe origin, Probe[] earlierTests) {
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
