package tetris.core.format;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.text.Messages;

/**
 * The data of a fumen, found in whatever a browser or a chat program made of its link.
 *
 * @param height the rows that a field has in its version
 * @param digits with nothing between them
 * @param firstSpace how many come before the first space that may start other words; all, if there is none
 */
record FumenLink(int height, String digits, int firstSpace) {
    static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private static final int OLD_HEIGHT = 21;
    private static final Pattern MARK = Pattern.compile("[vmd](\\d{3})@", Pattern.CASE_INSENSITIVE);

    /** A link inside a link is encoded twice, which puts 25 after each percent sign. */
    private static final Pattern PERCENT = Pattern.compile("%(?:25){0,3}(\\p{XDigit}{2})");

    private static final Pattern PERCENT_RUN = Pattern.compile("(?:%\\p{XDigit}{2}){1,1000}+");

    /** The format's own question marks, spaces of all kinds, and the quote marks that start a wrapped line of mail. */
    private static final Pattern FILLER = Pattern.compile("\\R[ >]*+|[?\\s\\p{Z}\\p{Cf}]");

    /** The next part of a link, a closing bracket or quote, or punctuation that ends a word. */
    private static final Pattern END =
            Pattern.compile("[&#<>|\"'`\\p{Pe}\\p{Pf}。、！]|(?!\\.\\.)[.,;:!*_~]++(?![A-Za-z0-9+/])|$");

    static boolean hasMark(String text) {
        return MARK.matcher(unescaped(text)).find();
    }

    static FumenLink find(String link) {
        String text = unescaped(link);
        Matcher mark = MARK.matcher(text);
        if (!mark.find()) {
            throw new IllegalArgumentException("fumen: there is no v115@ in " + Messages.quoted(link.strip()));
        }
        int height = switch (mark.group(1)) {
            case "115" -> Fumen.HEIGHT;
            case "110" -> OLD_HEIGHT;
            default -> throw new IllegalArgumentException(Messages.refusal("fumen", mark.group(), "v115@ or v110@"));
        };
        return read(height, text, mark.end());
    }

    private static FumenLink read(int height, String text, int start) {
        StringBuilder digits = new StringBuilder();
        Matcher filler = FILLER.matcher(text);
        int firstSpace = Integer.MAX_VALUE;
        int at = start;
        while (at < text.length()) {
            if (DIGITS.indexOf(text.charAt(at)) >= 0) {
                digits.append(text.charAt(at++));
            } else if (filler.region(at, text.length()).lookingAt()) {
                if (Character.isWhitespace(text.charAt(at)) && DIGITS.indexOf(text.charAt(at - 1)) >= 0) {
                    firstSpace = Math.min(firstSpace, digits.length());
                }
                at = filler.end();
            } else {
                break;
            }
        }
        if (!END.matcher(text).region(at, text.length()).lookingAt()) {
            throw new IllegalArgumentException("fumen: after " + digits.length() + " digits: " + stray(text, at));
        }
        return new FumenLink(height, digits.toString(), Math.min(firstSpace, digits.length()));
    }

    private static String stray(String text, int at) {
        if (text.startsWith("..", at) || text.startsWith("…", at)) {
            return "the link was shortened; copy all of it";
        } else if (MARK.matcher(text).find(at - "v115".length())) {
            return "a second fumen follows; give one at a time";
        }
        return Messages.quoted(Character.toString(text.codePointAt(at))) + " is not one of a fumen's digits";
    }

    // Only the escapes go to URLDecoder, which would make a space of the digit +.
    private static String unescaped(String text) {
        return PERCENT_RUN
                .matcher(PERCENT.matcher(text).replaceAll("%$1"))
                .replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), StandardCharsets.UTF_8)));
    }
}
