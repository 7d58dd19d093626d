package tetris.core;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import tetris.core.collect.Fifo;

/**
 * The attacks that wait to rise, and the record of the garbage that has risen.
 *
 * @param attacks oldest first
 * @param rows how many rows are left of them all
 * @param taken how many rows of the oldest attack have risen or been cancelled
 * @param begun whether some of the oldest attack has risen, so that the rest of it keeps its hole
 * @param overdue how many of the oldest rows may rise without waiting any longer
 * @param risen how many rows have risen in the whole game
 * @param hole the column of the last row's hole; -1 before the first
 * @param dug how many of the rows that a dig raised have been cleared
 * @param sentInOpener the rows that the player sent during the opener, up to the most that it can hold
 */
record GarbageQueue(
        Fifo<Attack> attacks,
        long rows,
        int taken,
        boolean begun,
        long overdue,
        long risen,
        int hole,
        int dug,
        short sentInOpener) {
    static final GarbageQueue NONE = new GarbageQueue(Fifo.empty(), 0, 0, false, 0, 0, -1, 0, (short) 0);

    /**
     * One attack.
     *
     * @param rows its size when it arrived
     * @param holes the hole of each of those rows, or none if the game chooses them
     * @param ready the tick from which it may rise
     */
    record Attack(int rows, List<Integer> holes, long ready) {}

    GarbageQueue plus(Attack attack) {
        return new GarbageQueue(
                attacks.plus(attack), rows + attack.rows, taken, begun, overdue, risen, hole, dug, sentInOpener);
    }

    /** Returns whether the oldest row may rise at a tick. */
    boolean isReady(long tick) {
        return rows > 0 && (overdue > 0 || attacks.first().ready <= tick);
    }

    /** Returns the oldest row's hole, if its attack gave one. */
    OptionalInt givenHole() {
        List<Integer> holes = attacks.first().holes;
        return holes.isEmpty() ? OptionalInt.empty() : OptionalInt.of(holes.get(taken));
    }

    /** Returns what a player sees of the oldest rows: how many are left of each attack, but not their holes. */
    List<Input.Garbage> visible(int maxRows) {
        List<Input.Garbage> visible = new ArrayList<>();
        int room = maxRows;
        for (Attack attack : attacks.toList()) {
            int left = Math.min(room, attack.rows - (visible.isEmpty() ? taken : 0));
            if (left == 0) {
                break;
            }
            visible.add(new Input.Garbage(left));
            room -= left;
        }
        return visible;
    }

    /** Forgets the holes that the attacks gave, so that the game chooses them. */
    GarbageQueue withoutGivenHoles() {
        Fifo<Attack> plain = Fifo.empty();
        for (Attack attack : attacks.toList()) {
            plain = plain.plus(new Attack(attack.rows, List.of(), attack.ready));
        }
        return new GarbageQueue(plain, rows, taken, begun, overdue, risen, hole, dug, sentInOpener);
    }

    /** Takes the oldest row away, because it has risen or else because it was cancelled. */
    GarbageQueue withoutRow(boolean rose) {
        long stillOverdue = Math.max(0, overdue - 1);
        return taken + 1 == attacks.first().rows
                ? new GarbageQueue(
                        attacks.withoutFirst(), rows - 1, 0, false, stillOverdue, risen, hole, dug, sentInOpener)
                : new GarbageQueue(
                        attacks, rows - 1, taken + 1, begun || rose, stillOverdue, risen, hole, dug, sentInOpener);
    }

    /** Lets every row that is waiting now rise at the next chance. */
    GarbageQueue withWaitOver() {
        return overdue == rows
                ? this
                : new GarbageQueue(attacks, rows, taken, begun, rows, risen, hole, dug, sentInOpener);
    }

    /** Notes that a row has risen. */
    GarbageQueue withRisenRow(int newHole) {
        return new GarbageQueue(attacks, rows, taken, begun, overdue, risen + 1, newHole, dug, sentInOpener);
    }

    /** Notes that rows of a dig were cleared. */
    GarbageQueue withDugRows(int cleared) {
        return new GarbageQueue(attacks, rows, taken, begun, overdue, risen, hole, dug + cleared, sentInOpener);
    }

    /** Notes that rows were sent during the opener. */
    GarbageQueue withSentInOpener(int sent) {
        short total = (short) Math.min(sentInOpener + sent, Short.MAX_VALUE);
        return new GarbageQueue(attacks, rows, taken, begun, overdue, risen, hole, dug, total);
    }
}
