package tetris.core.rules;

/**
 * The size of the well.
 *
 * @param width columns, 4 to 64
 * @param height visible rows, 4 to 128
 * @param hidden rows above those, which pieces may enter and turn in: 0 to 64
 * @param hiddenCellsVanish whether the cells of a piece that lock in those rows are thrown away, as on the NES
 */
public record Field(int width, int height, int hidden, boolean hiddenCellsVanish) {
    /** Refuses a size that is out of range. */
    public Field {
        Key.WIDTH.check(width);
        Key.HEIGHT.check(height);
        Key.HIDDEN.check(hidden);
    }

    /** Returns the lowest y that no cell may reach. */
    public int ceiling() {
        return height + hidden;
    }
}
