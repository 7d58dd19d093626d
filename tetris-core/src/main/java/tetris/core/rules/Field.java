package tetris.core.rules;

/**
 * The size of the playfield.
 *
 * @param width columns, 4 to 64
 * @param height visible rows, 4 to 128
 * @param hidden rows above those, in which pieces may spawn and rotate: 0 to 64
 * @param hiddenCellsVanish whether the cells of a piece that lock in those rows are thrown away, as on the NES
 */
public record Field(int width, int height, int hidden, boolean hiddenCellsVanish) {
    /** Refuses a size that is out of range. */
    public Field {
        RuleKey.WIDTH.check(width);
        RuleKey.HEIGHT.check(height);
        RuleKey.HIDDEN.check(hidden);
    }

    /** Returns the lowest y that no cell may reach. */
    public int ceiling() {
        return height + hidden;
    }
}
