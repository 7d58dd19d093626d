package tetris.core;

import java.util.List;

/**
 * Garbage that is waiting, and what is known of the garbage that has risen.
 *
 * @param attacks oldest first
 * @param risen how many rows have risen in the whole game
 * @param hole the column of the last row's hole; -1 before the first
 * @param dug how many of the rows that a dig raised have been cleared
 */
record Incoming(List<Attack> attacks, long risen, int hole, int dug) {
    static final Incoming NONE = new Incoming(List.of(), 0, -1, 0);

    /**
     * An attack that waits.
     *
     * @param rows how many are left of it
     * @param ready the tick from which it may rise
     * @param begun whether some of it has risen, so that the rest keeps its hole
     */
    record Attack(int rows, long ready, boolean begun) {}

    int rows() {
        int rows = 0;
        for (Attack attack : attacks) {
            rows += attack.rows;
        }
        return rows;
    }

    Incoming withAttacks(List<Attack> newAttacks) {
        return new Incoming(List.copyOf(newAttacks), risen, hole, dug);
    }
}
