package tetris.core.text;

/** Makes users' text safe to show, so that a terminal never takes it for a command. */
public final class SafeText {
    private SafeText() {}

    /** Returns users' text with every character that a terminal could take for a command replaced by {@code ?}. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(character -> safe.appendCodePoint(isPrintable(character) ? character : '?'));
        return safe.toString();
    }

    /** Returns users' text made printable and trimmed, so that it can be stored on one line and read back unchanged. */
    public static String oneLine(String text) {
        return Line.plain(printable(text));
    }

    /** Returns {@link #oneLine} cut to a number of characters. */
    public static String oneLine(String text, int maxLength) {
        String line = oneLine(text);
        int length = Math.min(maxLength, line.codePointCount(0, line.length()));
        return oneLine(line.substring(0, line.offsetByCodePoints(0, length)));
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
}
