package tetris.cli;

import com.google.gson.JsonElement;
import java.util.HexFormat;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** JSON that holds users' text unchanged, and that is still safe to print on a terminal. */
final class PrintableJson {
    /** JSON allows these as they are, but a terminal may act on them, and UTF-8 cannot hold half a surrogate pair. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}]");

    private PrintableJson() {}

    static String of(JsonElement json) {
        return UNPRINTABLE.matcher(json.toString()).replaceAll(PrintableJson::escaped);
    }

    private static String escaped(MatchResult character) {
        return Matcher.quoteReplacement(character
                .group()
                .chars()
                .mapToObj(unit -> "\\u" + HexFormat.of().toHexDigits((char) unit))
                .collect(Collectors.joining()));
    }
}
