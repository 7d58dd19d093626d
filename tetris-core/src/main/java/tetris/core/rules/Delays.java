package tetris.core.rules;

/**
 * What the level, and the number of rows cleared, add to the delays of {@link Timing}. Times are in ticks.
 *
 * @param entryByLevel added to the entry delay
 * @param clearByLevel added to the clear delay
 * @param clearByRows added to the clear delay too
 */
public record Delays(Table<Integer> entryByLevel, Table<Integer> clearByLevel, Table<Integer> clearByRows) {
    /** Refuses a time that is out of range. */
    public Delays {
        RuleKey.ENTRY_DELAY_BY_LEVEL.check(entryByLevel, RuleKey.MAX_NUMBER);
        RuleKey.CLEAR_DELAY_BY_LEVEL.check(clearByLevel, RuleKey.MAX_NUMBER);
        RuleKey.CLEAR_DELAY_BY_ROWS.check(clearByRows, RuleKey.MAX_NUMBER);
    }
}
