package tetris.cli;

import com.google.gson.JsonElement;
import java.util.HexFormat;
import tetris.core.text.SafeText;

/** JSON that holds users' text unchanged, and that is still safe to print on a terminal. */
final class PrintableJson {
    private PrintableJson() {}

    /** Also escapes characters that JSON allows unescaped, but that a terminal may act on or UTF-8 cannot encode. */
    static String of(JsonElement json) {
        StringBuilder text = new StringBuilder();
        json.toString().codePoints().forEach(character -> {
            if (SafeText.isPrintable(character)) {
                text.appendCodePoint(character);
            } else {
                for (char unit : Character.toChars(character)) {
                    text.append("\\u").append(HexFormat.of().toHexDigits(unit));
                }
            }
        });
        return text.toString();
    }
}
