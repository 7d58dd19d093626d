package tetris.core.rules;

/**
 * How long things take, in ticks.
 *
 * @param rate how long a tick is
 * @param gravity by level
 * @param opening how long the first piece ignores gravity, unless soft drop is pressed, as on the NES
 * @param lock when a resting piece locks
 * @param entryDelay ARE: from a lock to the next piece, by the row of the locked piece's anchor
 * @param clearDelay the minimum time that a line clear adds to that
 * @param clearBeat a line clear lasts until the game time is a multiple of this, as on the NES; 0 for no such rule
 * @param heightDelayFirst whether the part of the entry delay that depends on height comes before the line clear, as
 *     on the NES, so that the beat applies to the sum of both
 */
public record Timing(
        TickRate rate,
        Table<Speed> gravity,
        int opening,
        LockRule lock,
        Table<Integer> entryDelay,
        int clearDelay,
        int clearBeat,
        boolean heightDelayFirst) {
    /** Refuses a time that is out of range. */
    public Timing {
        RuleKey.OPENING.check(opening);
        RuleKey.ENTRY_DELAY.check(entryDelay, RuleKey.MAX_NUMBER);
        RuleKey.CLEAR_DELAY.check(clearDelay);
        RuleKey.CLEAR_BEAT.check(clearBeat);
    }

    /**
     * Returns the ticks from a lock that clears rows until those rows are gone.
     *
     * @param tick when the piece locked
     * @param row the y of its anchor
     */
    public int clearDelayAt(long tick, int row) {
        int unrounded = delayBeforeClear(row) + clearDelay;
        return clearBeat == 0 ? unrounded : unrounded + Math.floorMod(-(tick + unrounded), clearBeat);
    }

    /**
     * Returns the ticks from a lock until the next piece spawns.
     *
     * @param tick when the piece locked
     * @param row the y of its anchor
     * @param cleared whether it cleared rows
     */
    public int spawnDelayAt(long tick, int row, boolean cleared) {
        return entryDelay.at(row) + (cleared ? clearDelayAt(tick, row) - delayBeforeClear(row) : 0);
    }

    private int delayBeforeClear(int row) {
        return heightDelayFirst ? Math.max(0, entryDelay.at(row) - entryDelay.at(0)) : 0;
    }
}
