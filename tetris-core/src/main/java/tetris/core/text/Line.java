package tetris.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.stream.Stream;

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
        return stream(file).toList();
    }

    /** Returns the same lines one at a time, so that a long file is never held twice. */
    public static Stream<Line> stream(String file) {
        int[] number = {0};
        return file.lines().map(text -> new Line(++number[0], plain(text))).filter(line -> !line.text.isEmpty());
    }

    /** Returns the words of a text, which any white space separates. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        forEachWord(text, words::add);
        return words;
    }

    /** Passes each of the {@linkplain #words words} to an action, without collecting them. */
    public static void forEachWord(String text, Consumer<String> action) {
        for (StringTokenizer tokens = new StringTokenizer(text); tokens.hasMoreTokens(); ) {
            action.accept(tokens.nextToken());
        }
    }

    /** Returns text without byte-order marks, no-break spaces or the spaces around it. */
    static String plain(String text) {
        return text.replace(BYTE_ORDER_MARK, ' ').replace(NO_BREAK_SPACE, ' ').strip();
    }

    /** Returns the error for a mistake on this line. */
    public IllegalArgumentException mistake(String cause) {
        return new IllegalArgumentException("line " + number + ": " + cause);
    }
}
