package tetris.core.format;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.text.Messages;

/**
 * The data of a fumen, found in whatever a browser, a forum or a chat program made of its link. The data may be wrapped
 * over lines, and words are made of the same letters, so only {@link FumenReader} can tell where it ends.
 *
 * @param height the rows that a field has in its version
 * @param digits the base-64 digits, with nothing between them
 * @param wordStarts the offsets into {@code digits} that follow a space and start something that looks like a word
 * @param fault what is wrong with the character that ended the digits, if anything
 */
record FumenLink(int height, String digits, BitSet wordStarts, Optional<String> fault) {
    static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private static final int VERSION_110_HEIGHT = 21;
    private static final int MAX_LINKS = 100;
    private static final String SHORTENED = "the link was shortened; copy all of it";
    private static final Pattern MARK = Pattern.compile("[vmd](\\d{3})@", Pattern.CASE_INSENSITIVE);

    /** A link inside a link is encoded twice, which puts 25 after each percent sign. */
    private static final Pattern PERCENT = Pattern.compile("%(?:25){0,3}(\\p{XDigit}{2})");

    private static final Pattern PERCENT_RUN = Pattern.compile("(?:%\\p{XDigit}{2}){1,1000}+");

    /** The format's own question marks, spaces of all kinds, and the quote marks that start a wrapped line of mail. */
    private static final Pattern FILLER = Pattern.compile("\\R[ >]*+|[?\\s\\p{Z}\\p{Cf}]");

    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]");

    /** Such as "is", "Thanks", "TSpin" or "4w". Data mixes its letter cases. A symbol after a space counts too. */
    private static final Pattern WORD = Pattern.compile("(?!\\.\\.|…)[A-Z0-9]*+[a-z]*+(?!\\??[A-Za-z0-9+/])");

    /** The next part of a link, a bracket, a quote, punctuation, an emoji, or a script that needs no spaces. */
    private static final Pattern END =
            Pattern.compile("[&#<>|\"'`,;:!–—\\p{Ps}\\p{Pe}\\p{Pi}\\p{Pf}\\p{So}&&[^\\uFFFD]]"
                    + "|[\\u3000-\\uD7AF\\uFE30-\\uFE4F\\uFF00-\\uFFEF]|(?!\\.\\.)[.*_~]++(?![A-Za-z0-9+/])|$");

    static boolean hasMark(String text) {
        return MARK.matcher(unescaped(text)).find();
    }

    /** Returns each fumen in a text. A link's shortened label is left out if the link itself is there. */
    static List<FumenLink> findAll(String link) {
        String text = unescaped(link);
        List<MatchResult> marks =
                MARK.matcher(text).results().limit(MAX_LINKS + 1).toList();
        if (marks.isEmpty()) {
            throw new IllegalArgumentException("fumen: there is no v115@ in " + Messages.quoted(link.strip()));
        }
        Messages.checkLimit("a text", marks.size(), MAX_LINKS, "fumens");
        List<FumenLink> all = new ArrayList<>();
        for (int i = 0; i < marks.size(); i++) {
            int end = i + 1 < marks.size() ? marks.get(i + 1).start() : text.length();
            all.add(read(height(marks.get(i)), text.substring(marks.get(i).end(), end)));
        }
        List<FumenLink> whole = all.stream()
                .filter(found -> !found.fault.equals(Optional.of(SHORTENED)))
                .distinct()
                .toList();
        return whole.isEmpty() ? all : whole;
    }

    private static int height(MatchResult mark) {
        return switch (mark.group(1)) {
            case "115" -> Fumen.HEIGHT;
            case "110" -> VERSION_110_HEIGHT;
            default -> throw new IllegalArgumentException(Messages.refusal("fumen", mark.group(), "v115@ or v110@"));
        };
    }

    private static FumenLink read(int height, String text) {
        StringBuilder digits = new StringBuilder();
        BitSet wordStarts = new BitSet();
        Matcher filler = FILLER.matcher(text);
        int at = 0;
        while (at < text.length()) {
            if (DIGITS.indexOf(text.charAt(at)) >= 0) {
                digits.append(text.charAt(at++));
            } else if (startsAt(filler, at, text)) {
                boolean isSpace = startsAt(SPACE.matcher(text), at, text);
                at = filler.end();
                if (isSpace && !startsAt(filler, at, text) && startsAt(WORD.matcher(text), at, text)) {
                    wordStarts.set(digits.length());
                }
            } else {
                break;
            }
        }
        return new FumenLink(height, digits.toString(), wordStarts, fault(text, at));
    }

    private static Optional<String> fault(String text, int at) {
        if (text.startsWith("..", at) || text.startsWith("…", at)) {
            return Optional.of(SHORTENED);
        }
        return startsAt(END.matcher(text), at, text)
                ? Optional.empty()
                : Optional.of(
                        Messages.quoted(Character.toString(text.codePointAt(at))) + " is not one of a fumen's digits");
    }

    private static boolean startsAt(Matcher matcher, int at, String text) {
        return matcher.region(at, text.length()).lookingAt();
    }

    // Only the escapes go to URLDecoder, which would make a space of the digit +.
    private static String unescaped(String text) {
        return PERCENT_RUN
                .matcher(PERCENT.matcher(text).replaceAll("%$1"))
                .replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), StandardCharsets.UTF_8)));
    }
}
