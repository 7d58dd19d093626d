package tetris.core.board;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The ways in which people write one row of a board. These are all the same row:
 *
 * <pre>
 * XX..X      X X . . X      |XX  X|      3: XX..X      |[][]    []|      | X | X | | | X |      11001
 * </pre>
 */
final class RowSpellings {
    /** Chats use either of these for the empty cell, so only the whole board shows what they mean. */
    static final char DARK_SQUARE = '⬛';

    static final char LIGHT_SQUARE = '⬜';

    /** Each symbol stands for the character under it in {@link #MEANINGS}. */
    private static final int[] SYMBOLS =
            "·・•□░■█▓◼◾◻◽🟥🟧🟨🟩🟦🟪🟫".codePoints().toArray();

    private static final String MEANINGS = ".....###⬛⬛⬜⬜ZLOSJTX";

    /** BBCode and HTML tags, Markdown's backslashes, and the invisible mark that asks for an emoji. */
    private static final Pattern MARKUP =
            Pattern.compile("(?i)[\\[<]/?(code|pre|tt|quote|br ?/?)[\\]>]|\\\\(?=[_#])|\uFE0F");

    // Each look-behind tries a run of spaces once, and not again from every space in it.
    private static final Pattern QUOTES = Pattern.compile("^[>\"'`“‘ ]+|(?<![\"'`”’, ])[\"'`”’, ]++$");
    private static final Pattern WALL = Pattern.compile("[│┃║]|<!|!>");
    private static final Pattern ROW_NUMBER = Pattern.compile("^\\d{1,3}(\\.? +| *[:)|] *)|(?<! ) ++\\d{1,3}$");
    private static final Pattern TRAILING_COMMENT = Pattern.compile("(?<! ) ++(//|<-|←|# +\\p{L}{2}).*");

    private RowSpellings() {}

    /** Returns a line without markup and quote marks, with plain characters for full-width ones and {@code |} for walls. */
    static String unquoted(String line) {
        String plain = Normalizer.normalize(line, Normalizer.Form.NFKC).replace('\t', ' ');
        plain = WALL.matcher(MARKUP.matcher(plain).replaceAll("")).replaceAll("|");
        return QUOTES.matcher(plain).replaceAll("");
    }

    /** Returns whether a text is single characters with a space between each two, as in {@code X X . . X}. */
    static boolean isSpacedOut(String text) {
        String[] words = text.strip().split(" ", -1);
        return words.length >= Board.MIN_WIDTH && Arrays.stream(words).allMatch(word -> word.length() == 1);
    }

    /** Returns the rows that an {@linkplain #unquoted unquoted} line could mean, likeliest first. They are not checked. */
    static List<String> readings(String line) {
        String[] betweenWalls = line.split("\\|", -1);
        Stream<String> readings;
        if (betweenWalls.length == 3) {
            readings = walled(betweenWalls[1]);
        } else if (betweenWalls.length - 2 >= Board.MIN_WIDTH) {
            readings = Stream.of(tableRow(Arrays.asList(betweenWalls).subList(1, betweenWalls.length - 1)));
        } else {
            String row = TRAILING_COMMENT.matcher(line).replaceFirst("");
            readings = Stream.of(row, ROW_NUMBER.matcher(row).replaceAll(""))
                    .map(cells -> cells.replace("[]", "#").replace(" ", "").replace(",", ""));
        }
        return readings.map(RowSpellings::translated).toList();
    }

    /** Between walls a space is an empty cell, a gap between cells, or half of a cell that is two characters wide. */
    private static Stream<String> walled(String cells) {
        String oneWide = cells.replace(' ', '.');
        String twoWide =
                cells.replace("[]", "#").replace("██", "#").replace("  ", ".").replace(" ", "");
        return isSpacedOut(cells) ? Stream.of(twoWide, oneWide) : Stream.of(oneWide, twoWide);
    }

    private static String tableRow(List<String> cells) {
        return cells.stream().map(cell -> cell.isBlank() ? "." : cell.strip()).collect(Collectors.joining());
    }

    private static String translated(String cells) {
        // Only in a row of nothing but digits, since among letters a 0 is more likely a mistyped O.
        if (cells.matches("[01]+")) {
            return cells.replace('0', '.').replace('1', '#');
        }
        String plain = cells;
        for (int i = 0; i < SYMBOLS.length; i++) {
            plain = plain.replace(Character.toString(SYMBOLS[i]), MEANINGS.substring(i, i + 1));
        }
        return plain;
    }
}
