package tetris.core.rules;

/**
 * A reward for each kind of lock, by the rows that it clears.
 *
 * @param plain without a spin
 * @param mini with a mini spin
 * @param spin with a full spin
 */
public record ByClear(Table<Integer> plain, Table<Integer> mini, Table<Integer> spin) {
    /** Returns the reward for a lock. */
    public int of(Clear clear) {
        Table<Integer> table = switch (clear.spin()) {
            case NONE -> plain;
            case MINI -> mini;
            case FULL -> spin;
        };
        return table.at(clear.rows());
    }
}
