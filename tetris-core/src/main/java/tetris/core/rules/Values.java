package tetris.core.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import tetris.core.board.Cell;
import tetris.core.text.Line;
import tetris.core.text.Names;

/**
 * Parsers for the values of a rule file. Each throws {@link IllegalArgumentException}, which {@link LayeredRuleFile}
 * turns into a message.
 */
final class Values {
    static final String NONE = "none";

    /** Spaces that people put inside one item: {@code 1: 500 ms} or {@code -1, 0}. */
    private static final Pattern INNER_SPACE =
            Pattern.compile("(?<=[:,])\\s+|(?<!\\s)\\s++(?=[:,])|(?<=\\d)\\s++(?=(?i:ms|[sfg])\\b)");

    private Values() {}

    static boolean isNone(String text) {
        return text.equalsIgnoreCase(NONE);
    }

    static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    static String withoutInnerSpaces(String text) {
        return INNER_SPACE.matcher(text).replaceAll("");
    }

    static boolean flag(String text) {
        return present(Names.yesOrNo(text));
    }

    static double decimal(String text) {
        require(text.matches("\\d+(\\.\\d+)?"));
        return Double.parseDouble(text);
    }

    static <E extends Enum<E>> E constant(Class<E> type, String text) {
        return present(Names.constant(type, text));
    }

    /** Reads {@code 0}, {@code R}, {@code 2} or {@code L}, as an index into a piece's shapes. */
    static int orientation(String text) {
        int index = Kicks.ORIENTATION_NAMES.indexOf(text.toUpperCase(Locale.ROOT));
        require(text.length() == 1 && index >= 0);
        return index;
    }

    static String letters(String text) {
        return isNone(text) ? "" : String.join("", list(text, word -> word)).toUpperCase(Locale.ROOT);
    }

    /** Reads {@code none}, or items that spaces or commas separate. */
    static <T> List<T> list(String text, Function<String, T> item) {
        return items(text.replace(',', ' '), item);
    }

    /** Reads {@code none}, or items that spaces separate. */
    static <T> List<T> items(String text, Function<String, T> item) {
        require(!text.isBlank());
        return isNone(text)
                ? List.of()
                : Line.words(withoutInnerSpaces(text)).stream().map(item).toList();
    }

    /** Splits an item at its commas, of which it must have the right number. */
    static String[] parts(String item, int count) {
        String[] parts = item.split(",", -1);
        require(parts.length == count);
        return parts;
    }

    static Cell offset(String item) {
        String[] parts = parts(item, 2);
        return new Cell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    /** Reads one value that holds everywhere, or {@code FROM:VALUE} pairs. */
    static <T> Table<T> table(String text, Function<String, T> value) {
        if (!text.contains(":")) {
            return Table.of(value.apply(withoutInnerSpaces(text)));
        }
        return new Table<>(list(text, pair -> {
            String[] parts = parts(pair.replace(':', ','), 2);
            return new Table.Step<>(Integer.parseInt(parts[0]), value.apply(parts[1]));
        }));
    }

    /** Reads a table of numbers that is 0 below its first step. */
    static Table<Integer> numbers(String text, Function<String, Integer> value) {
        List<Table.Step<Integer>> steps = new ArrayList<>(table(text, value).steps());
        if (steps.get(0).from() > 0) {
            steps.add(0, new Table.Step<>(0, 0));
        }
        return new Table<>(steps);
    }

    static <T> T present(Optional<T> value) {
        return value.orElseThrow(IllegalArgumentException::new);
    }

    static void require(boolean readable) {
        if (!readable) {
            throw new IllegalArgumentException();
        }
    }
}
