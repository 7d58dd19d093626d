package tetris.core.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** How names and values are spelt in files, commands and error messages. */
public final class Words {
    private static final int LONGEST_QUOTE = 60;

    private static final int MOST_LISTED = 16;

    private Words() {}

    /** Returns a constant as users type it: {@code BLOCK_OUT} is {@code block-out}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the constant that a word names, in any letter case. */
    public static <E extends Enum<E>> Optional<E> constant(Class<E> type, String word) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> of(constant).equalsIgnoreCase(word))
                .findFirst();
    }

    /** Reads {@code yes} or {@code no}, or one of their usual synonyms. */
    public static Optional<Boolean> yesOrNo(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "yes", "true", "on" -> Optional.of(true);
            case "no", "false", "off" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    /** Returns the words of a text, which any white space separates. */
    public static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        forEach(text, words::add);
        return words;
    }

    /** Passes on each of the words that {@link #split} gives, without keeping them. */
    public static void forEach(String text, Consumer<String> action) {
        for (StringTokenizer tokens = new StringTokenizer(text); tokens.hasMoreTokens(); ) {
            action.accept(tokens.nextToken());
        }
    }

    /** Returns users' text with every character that a terminal could take for a command replaced by {@code ?}. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(character -> safe.appendCodePoint(isPrintable(character) ? character : '?'));
        return safe.toString();
    }

    /** Returns users' text as a printable value that a line of a file gives back unchanged. */
    public static String oneLine(String text) {
        return Line.plain(printable(text));
    }

    /** Refuses a count that is past its limit, as in {@code checkLimit("a fumen", count, 100, "pages")}. */
    public static void checkLimit(String whole, long count, long most, String parts) {
        if (count > most) {
            throw new IllegalArgumentException(whole + " can have at most " + most + " " + parts);
        }
    }

    /** Returns whether a terminal takes a character for text, and not for a command. */
    public static boolean isPrintable(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }

    /** Returns users' text as an error message quotes it: printable, and cut if it is long. */
    public static String quoted(String text) {
        return "'" + printable(cut(text)) + (text.length() > LONGEST_QUOTE ? "...'" : "'");
    }

    /** Returns the message for a value that is not accepted. */
    public static String refusal(String name, Object value, String expected) {
        return printable(cut(name)) + ": " + quoted(value.toString()) + " is not accepted; expected " + expected;
    }

    /** Returns the message for a name that is not known: with the nearest one, or with all if few and none is near. */
    public static String unknown(String kind, String name, Collection<String> known) {
        String typed = cut(name).toLowerCase(Locale.ROOT);
        // Leaving out a key's first part, as in "width" for "field.width", is the nearest of all slips.
        ToIntFunction<String> distance =
                other -> other.endsWith("." + typed) ? 0 : editDistance(typed, other.toLowerCase(Locale.ROOT));
        return "unknown " + kind + " " + quoted(name)
                + known.stream()
                        .min(Comparator.comparingInt(distance))
                        .filter(nearest ->
                                known.size() > MOST_LISTED || 2 * distance.applyAsInt(nearest) <= typed.length())
                        .map(nearest -> "; did you mean " + quoted(nearest) + "?")
                        .orElse("; expected one of: " + printable(String.join(" ", known)));
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_QUOTE));
    }

    private static int editDistance(String from, String to) {
        int[] costs = new int[to.length() + 1];
        Arrays.setAll(costs, length -> length);
        for (int i = 0; i < from.length(); i++) {
            int diagonal = costs[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                diagonal = costs[j + 1];
                costs[j + 1] = Math.min(replaced, Math.min(costs[j], costs[j + 1]) + 1);
            }
        }
        return costs[to.length()];
    }
}
