package tetris.core.rules;

/**
 * How long things take, in ticks.
 *
 * @param rate how long a tick is
 * @param gravity by level
 * @param growth what time adds to that gravity, in rows a frame
 * @param opening how long the first piece ignores gravity, unless soft drop is pressed, as on the NES
 * @param lock when a resting piece locks
 * @param entryDelay ARE: from a lock to the next piece, by the row of the locked piece's anchor
 * @param clearDelay the minimum time that a line clear adds to that
 * @param added what the level and the rows cleared add to those two delays
 * @param clearBeat a line clear lasts until the game time is a multiple of this, as on the NES; 0 for no such rule
 * @param heightDelayFirst whether the part of the entry delay that depends on height comes before the line clear, as
 *     on the NES, so that the beat applies to the sum of both
 */
public record Timing(
        TickRate rate,
        Table<Speed> gravity,
        Growth growth,
        int opening,
        LockRule lock,
        Table<Integer> entryDelay,
        int clearDelay,
        Delays added,
        int clearBeat,
        boolean heightDelayFirst) {
    /** Refuses a time that is out of range. */
    public Timing {
        growth.check(RuleKey.GRAVITY_GROWTH, RuleKey.GRAVITY_MARGIN);
        RuleKey.OPENING.check(opening);
        RuleKey.ENTRY_DELAY.check(entryDelay, RuleKey.MAX_NUMBER);
        RuleKey.CLEAR_DELAY.check(clearDelay);
        RuleKey.CLEAR_BEAT.check(clearBeat);
    }

    /** Returns the gravity of a piece that spawns at a level and a tick. */
    public Speed gravityAt(int level, long tick) {
        int frames = growth.frames(tick, rate);
        return frames == 0 ? gravity.at(level) : gravity.at(level).plus(growth.after(frames, rate), rate);
    }

    /**
     * Returns the ticks from a lock until its rows are gone, which is 0 if it clears none.
     *
     * @param tick when the piece locked
     * @param row the y of its anchor
     * @param rows how many it cleared
     * @param level the level after it
     */
    public int clearDelayAt(long tick, int row, int rows, int level) {
        if (rows == 0) {
            return 0;
        }
        int unrounded = delayBeforeClear(row)
                + clearDelay
                + added.clearByLevel().at(level)
                + added.clearByRows().at(rows);
        return clearBeat == 0 ? unrounded : unrounded + Math.floorMod(-(tick + unrounded), clearBeat);
    }

    /** Returns the ticks from a lock until the next piece spawns. The parameters are those of {@link #clearDelayAt}. */
    public int spawnDelayAt(long tick, int row, int rows, int level) {
        int clearing = rows == 0 ? 0 : clearDelayAt(tick, row, rows, level) - delayBeforeClear(row);
        return clearing + entryDelay.at(row) + added.entryByLevel().at(level);
    }

    private int delayBeforeClear(int row) {
        return heightDelayFirst ? Math.max(0, entryDelay.at(row) - entryDelay.at(0)) : 0;
    }
}
