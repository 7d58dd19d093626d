package tetris.frontend.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages that there are texts for. */
public enum Language {
    ENGLISH("en"),
    SIMPLIFIED_CHINESE("zh-CN"),
    TRADITIONAL_CHINESE("zh-TW");

    private final String tag;

    Language(String tag) {
        this.tag = tag;
    }

    public String tag() {
        return tag;
    }

    /** Returns the language for a tag such as {@code zh-HK}, a locale such as {@code zh_CN.UTF-8}, or its own name. */
    public static Optional<Language> of(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "english" -> Optional.of(ENGLISH);
            case "chinese", "中文", "简体", "简体中文" -> Optional.of(SIMPLIFIED_CHINESE);
            case "繁體", "繁體中文", "繁体中文", "正體中文" -> Optional.of(TRADITIONAL_CHINESE);
            default -> ofLocale(name);
        };
    }

    private static Optional<Language> ofLocale(String name) {
        Locale locale = Locale.forLanguageTag(name.split("[.@]", -1)[0].replace('_', '-'));
        if (!locale.getLanguage().equals("zh")) {
            return Arrays.stream(values())
                    .filter(known ->
                            Locale.forLanguageTag(known.tag).getLanguage().equals(locale.getLanguage()))
                    .findFirst();
        }
        boolean traditional = locale.getScript().isEmpty()
                ? Arrays.asList("TW", "HK", "MO").contains(locale.getCountry())
                : locale.getScript().equals("Hant");
        return Optional.of(traditional ? TRADITIONAL_CHINESE : SIMPLIFIED_CHINESE);
    }

    /** Returns the system's language. The environment comes first: Java ignores a locale that is not installed. */
    public static Language system(Map<String, String> environment) {
        String locale = Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .map(variable -> environment.getOrDefault(variable, ""))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElseGet(() -> Locale.getDefault().toLanguageTag());
        return ofLocale(locale).orElse(ENGLISH);
    }
}
