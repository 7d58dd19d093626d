package tetris.core.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A line of a file that a person may have typed, without the spaces around it.
 *
 * @param number counted from 1, as editors do
 * @param text never blank
 */
public record Line(int number, String text) {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char NO_BREAK_SPACE = '\u00A0';

    /** Returns the lines that are not blank, whatever their line ends. */
    public static List<Line> of(String file) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        String plain = file.replace(BYTE_ORDER_MARK, ' ').replace(NO_BREAK_SPACE, ' ');
        for (String text : plain.lines().toList()) {
            number++;
            if (!text.isBlank()) {
                lines.add(new Line(number, text.strip()));
            }
        }
        return lines;
    }

    /** Returns the error for a mistake on this line. */
    public IllegalArgumentException mistake(String cause) {
        return new IllegalArgumentException("line " + number + ": " + cause);
    }
}
