package tetris.core.rules;

/**
 * What one lock achieved.
 *
 * @param rows how many it cleared, which may be none
 * @param spin whether it was a spin
 * @param backToBack whether it and the clear before it were both {@linkplain Attack#isDifficult difficult}
 * @param combo how many pieces in a row had cleared rows just before it; 0 if it cleared none
 * @param comboRows the rows cleared by that whole combo, its own included
 * @param perfect whether it emptied the field, which is a perfect clear
 */
public record Clear(int rows, Spin spin, boolean backToBack, int combo, int comboRows, boolean perfect) {
    /**
     * Four rows, with no spin and no bonus. What it earns shows whether some rules reward big clears, or attack at all.
     */
    public static final Clear TETRIS = new Clear(4, Spin.NONE, false, 0, 4, false);

    /** Returns whether a clear is difficult under any rules: four rows or more, or any rows with a spin. */
    public static boolean isDifficult(int rows, Spin spin) {
        return rows >= 4 || (rows > 0 && spin != Spin.NONE);
    }
}
