package tetris.core.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToIntFunction;

/** The wording that all error messages about bad input share. */
public final class Messages {
    private static final int MAX_QUOTE_LENGTH = 60;

    private static final int MAX_LISTED = 20;

    private Messages() {}

    /** Refuses a count that is past its limit, as in {@code checkLimit("a fumen", count, 100, "pages")}. */
    public static void checkLimit(String whole, long count, long max, String parts) {
        if (count > max) {
            throw new IllegalArgumentException(whole + " can have at most " + max + " " + parts);
        }
    }

    /** Returns users' text as an error message quotes it: printable, and cut if it is long. */
    public static String quoted(String text) {
        return "'" + SafeText.printable(cut(text)) + (text.length() > MAX_QUOTE_LENGTH ? "...'" : "'");
    }

    /** Returns the message for a value that is not accepted. */
    public static String refusal(String name, Object value, String expected) {
        return SafeText.printable(cut(name)) + ": " + quoted(value.toString()) + " is not accepted; expected "
                + expected;
    }

    /** Returns the message for an unknown name. It suggests a known name that is near, or else lists them if they are few. */
    public static String unknown(String kind, String name, Collection<String> known) {
        String typed = cut(name).toLowerCase(Locale.ROOT);
        // A key without its first part, such as "width" for "field.width", counts as the closest match.
        ToIntFunction<String> distance =
                other -> other.endsWith("." + typed) ? 0 : editDistance(typed, other.toLowerCase(Locale.ROOT));
        return "unknown " + kind + " " + quoted(name)
                + known.stream()
                        .min(Comparator.comparingInt(distance))
                        .filter(nearest -> 2 * distance.applyAsInt(nearest) <= typed.length())
                        .map(nearest -> "; did you mean " + quoted(nearest) + "?")
                        .orElse(
                                known.size() > MAX_LISTED
                                        ? ""
                                        : "; expected one of: " + SafeText.printable(String.join(" ", known)));
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), MAX_QUOTE_LENGTH));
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
