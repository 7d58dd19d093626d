package tetris.core.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** How constants are spelt in files and commands. */
public final class Names {
    private Names() {}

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

    /** Returns whether a typed word differs from a name only in letter case, separators or American spelling. */
    public static boolean isSpellingOf(String name, String typed) {
        return name.equals(typed) || simplified(name).equals(simplified(typed));
    }

    private static String simplified(String word) {
        return word.toLowerCase(Locale.ROOT)
                .replace("colour", "color")
                .replace("-", "")
                .replace("_", "")
                .replace(" ", "");
    }

    /** Reads {@code yes} or {@code no}, or one of their usual synonyms. */
    public static Optional<Boolean> yesOrNo(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "yes", "true", "on" -> Optional.of(true);
            case "no", "false", "off" -> Optional.of(false);
            default -> Optional.empty();
        };
    }
}
