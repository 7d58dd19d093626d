package tetris.core.format;

import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.Snapshot;
import tetris.core.board.Board;
import tetris.core.format.FumenPage.Flag;

/**
 * The comment that a page shows. A quiz, {@code #Q=[hold](current)queue}, changes from page to page as pieces lock.
 *
 * @param isQuiz stays true, even once the pieces run out, until a page stores a comment that is no quiz
 */
record FumenComment(String text, boolean isQuiz) {
    static final FumenComment NONE = new FumenComment("", false);

    private static final Pattern QUIZ =
            Pattern.compile("#Q=\\[([ILOZTJS]?)]\\(([ILOZTJS]?)\\)([ILOZTJS]*)(.*)", Pattern.CASE_INSENSITIVE);
    private static final Pattern ONLY_A_QUEUE = Pattern.compile("#Q=\\[]\\(\\)[ILOZTJS]");
    private static final Pattern SPACE = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern ESCAPE = Pattern.compile("%u(\\p{XDigit}{4})|%(\\p{XDigit}{2})");
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    static FumenComment stored(String text) {
        return new FumenComment(text, text.startsWith("#Q=") && quiz(text).matches());
    }

    /** Returns what the page after the one with this comment shows, unless it stores its own. */
    FumenComment after(FumenPage page) {
        if (!isQuiz) {
            return this;
        }
        String locked = page.piece()
                .filter(piece -> page.has(Flag.LOCK))
                .map(piece -> String.valueOf(piece.letter()))
                .orElse("");
        // With both slots empty, only the first piece of the queue can be played. Otherwise an empty current slot fills
        // first.
        String next = advanced(ONLY_A_QUEUE.matcher(text).lookingAt() ? text : advanced(text, ""), locked);
        return next.equals(text) ? this : new FumenComment(next, true);
    }

    /** Returns a board with the pieces that this comment has left, which are none unless it is a quiz. */
    Snapshot on(Board board) {
        Matcher quiz = quiz(advanced(text, "").toUpperCase(Locale.ROOT));
        return isQuiz && quiz.matches()
                ? Snapshot.of(board, quiz.group(2) + quiz.group(3), quiz.group(1))
                : Snapshot.of(board);
    }

    /** Removes a played piece, if it is the current one or hold could bring it, and refills the current slot. */
    private static String advanced(String text, String used) {
        Matcher quiz = quiz(text);
        if (!quiz.matches()) {
            return text;
        }
        String hold = quiz.group(1);
        String current = quiz.group(2);
        String queue = quiz.group(3);
        String rest = quiz.group(4);
        if (!used.isEmpty()) {
            if (used.equals(current)) {
                current = "";
            } else if (used.equals(hold) || (hold.isEmpty() && queue.startsWith(used))) {
                queue = queue.substring(hold.isEmpty() ? 1 : 0);
                hold = current;
                current = "";
            }
        }
        if (current.isEmpty() && !hold.isEmpty() && (used.isEmpty() || queue.isEmpty())) {
            current = hold;
            hold = "";
        }
        String coming = current + queue;
        if (coming.isEmpty()) {
            return rest.startsWith(";") ? rest.substring(1) : "";
        }
        return "#Q=[" + hold + "](" + coming.charAt(0) + ")" + coming.substring(1) + rest;
    }

    private static Matcher quiz(String text) {
        return QUIZ.matcher(SPACE.matcher(text).replaceAll(""));
    }

    /** Escapes as JavaScript's {@code escape} does: by UTF-16 code unit. */
    static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (unit < 0x80 && (Character.isLetterOrDigit(unit) || "@*_+-./".indexOf(unit) >= 0)) {
                escaped.append(unit);
            } else {
                escaped.append(unit < 0x100 ? "%" + HEX.toHexDigits((byte) unit) : "%u" + HEX.toHexDigits(unit));
            }
        }
        return escaped.toString();
    }

    static String unescape(String escaped) {
        return ESCAPE.matcher(escaped).replaceAll(match -> {
            int unit = HexFormat.fromHexDigits(match.group(match.group(1) == null ? 2 : 1));
            return Matcher.quoteReplacement(String.valueOf((char) unit));
        });
    }
}
