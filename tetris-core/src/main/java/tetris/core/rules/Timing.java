package tetris.core.rules;

/**
 * How long things take, in ticks.
 *
 * @param rate how long a tick is
 * @param gravity by level
 * @param opening how long the first piece ignores gravity, unless soft drop is pressed
 * @param lock when a resting piece locks
 * @param entryDelay from a lock to the next piece, by the row of the locked piece's anchor
 * @param clearDelay what a line clear adds to that, at least
 * @param clearBeat a line clear ends on a multiple of this much game time; 0 for at any time
 */
public record Timing(
        TickRate rate,
        Table<Speed> gravity,
        int opening,
        LockRule lock,
        Table<Integer> entryDelay,
        int clearDelay,
        int clearBeat) {
    /** Refuses a time that is out of range. */
    public Timing {
        Key.OPENING.check(opening);
        Key.ENTRY_DELAY.check(entryDelay, Key.MOST);
        Key.CLEAR_DELAY.check(clearDelay);
        Key.CLEAR_BEAT.check(clearBeat);
    }

    /** Returns how long a line clear takes that starts at the given tick. */
    public int clearDelayAt(long tick) {
        return clearBeat == 0 ? clearDelay : clearDelay + Math.floorMod(-(tick + clearDelay), clearBeat);
    }
}
