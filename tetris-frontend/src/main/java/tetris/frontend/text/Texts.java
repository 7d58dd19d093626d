package tetris.frontend.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import tetris.core.rules.Rules;
import tetris.core.text.Names;
import tetris.core.text.SafeText;

/** The texts of one language. */
public final class Texts {
    /** A language has one resource for each of these, named as in {@code menus_en.properties}. */
    private static final List<String> PARTS = List.of(
            "menus",
            "game",
            "review",
            "settings",
            "notices",
            "classic",
            "progress",
            "mistakes",
            "editor",
            "drills",
            "network");

    private final Map<String, String> texts;
    private final Map<String, String> rewordings;

    private Texts(Map<String, String> texts, Map<String, String> rewordings) {
        this.texts = texts;
        this.rewordings = rewordings;
    }

    /**
     * Loads a language's texts. None falls back on English, since a test sees to it that each language has them all.
     */
    public static Texts of(Language language) {
        Properties all = new Properties();
        for (String part : PARTS) {
            InputStream in = Texts.class.getResourceAsStream(part + "_" + language.tag() + ".properties");
            try (Reader reader = new InputStreamReader(Objects.requireNonNull(in), StandardCharsets.UTF_8)) {
                all.load(reader);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        Map<String, String> texts = new HashMap<>();
        all.forEach((key, text) -> texts.put(key.toString(), text.toString()));
        return new Texts(texts, Map.of());
    }

    /** Returns these texts with a look's own wording: each key in the map is looked up as the key that it maps to. */
    public Texts reworded(Map<String, String> keys) {
        return new Texts(texts, keys);
    }

    /** Returns a text, with each {@code %s} filled in. Values may be users' text. */
    public String get(String key, Object... values) {
        String text = Objects.requireNonNull(texts.get(rewordings.getOrDefault(key, key)), key);
        return values.length == 0 ? text : SafeText.printable(String.format(Locale.ROOT, text, values));
    }

    /** Returns the text for a constant: that of {@code mode.sprint} for the prefix {@code mode}. */
    public String get(String prefix, Enum<?> constant) {
        return get(prefix + "." + Names.of(constant));
    }

    /** Returns the line that describes a game: translated if it is a built-in one, and otherwise as its file has it. */
    public String about(Rules rules) {
        String key = "about." + rules.name();
        return texts.containsKey(key) && rules.equals(Rules.named(rules.name())) ? get(key) : rules.about();
    }
}
