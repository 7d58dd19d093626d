package tetris.cli.terminal;

import java.util.Optional;

/**
 * A press or a drag of the mouse's left or right button, as xterm reports it.
 *
 * @param column from 0 at the left
 * @param row from 0 at the top
 */
record MouseReport(int column, int row, boolean secondary, boolean dragged) {
    /** The oldest form has a character each for the button, the column and the row. */
    static final int OLD_LENGTH = 3;

    private static final int LEFT = 0;
    private static final int RIGHT = 2;
    private static final int SHIFT_ALT_CTRL = 4 | 8 | 16;
    private static final int MOTION = 32;

    /** No terminal is larger, and a stroke is drawn cell by cell to wherever a report says. */
    private static final int MAX_COORDINATE = 10_000;

    /** Reads {@code button ; column ; row}. The wheel and the other buttons give nothing. */
    static Optional<MouseReport> ofSgr(String parameters) {
        Parameters numbers = new Parameters(parameters);
        return of(numbers.get(0, 0, -1), numbers.get(1, 0, 0), numbers.get(2, 0, 0));
    }

    /** Reads the oldest form, in which each number has 32 added. Past ASCII it cannot be told from UTF-8. */
    static Optional<MouseReport> ofOld(String characters) {
        return characters.chars().allMatch(character -> character < 128)
                ? of(characters.charAt(0) - ' ', characters.charAt(1) - ' ', characters.charAt(2) - ' ')
                : Optional.empty();
    }

    private static Optional<MouseReport> of(int code, int column, int row) {
        int button = code & ~(SHIFT_ALT_CTRL | MOTION);
        boolean onScreen = Math.min(column, row) >= 1 && Math.max(column, row) <= MAX_COORDINATE;
        return onScreen && (button == LEFT || button == RIGHT)
                ? Optional.of(new MouseReport(column - 1, row - 1, button == RIGHT, KeySequences.has(code, MOTION)))
                : Optional.empty();
    }
}
