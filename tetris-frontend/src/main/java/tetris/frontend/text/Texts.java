package tetris.frontend.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import tetris.core.rules.Rules;
import tetris.core.text.Names;
import tetris.core.text.SafeText;

/** The texts of one language. */
public final class Texts {
    private final ResourceBundle bundle;
    private final Map<String, String> rewordings;

    private Texts(ResourceBundle bundle, Map<String, String> rewordings) {
        this.bundle = bundle;
        this.rewordings = rewordings;
    }

    /** Loads a language's bundle. It has no parent, since a test sees to it that each bundle is whole. */
    public static Texts of(Language language) {
        try (InputStream in = Texts.class.getResourceAsStream(language.tag() + ".properties")) {
            return new Texts(new PropertyResourceBundle(Objects.requireNonNull(in)), Map.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns these texts with some keys standing for others, as a look asks. */
    public Texts reworded(Map<String, String> keys) {
        return new Texts(bundle, keys);
    }

    /** Returns a text, with each {@code %s} filled in. Values may be users' text. */
    public String get(String key, Object... values) {
        String text = bundle.getString(rewordings.getOrDefault(key, key));
        return values.length == 0 ? text : SafeText.printable(String.format(Locale.ROOT, text, values));
    }

    /** Returns the text for a constant: that of {@code mode.sprint} for the prefix {@code mode}. */
    public String get(String prefix, Enum<?> constant) {
        return get(prefix + "." + Names.of(constant));
    }

    /** Returns the line that describes a game: translated if it is a built-in one, and otherwise as its file has it. */
    public String about(Rules rules) {
        String key = "about." + rules.name();
        return bundle.containsKey(key) && rules.equals(Rules.named(rules.name())) ? get(key) : rules.about();
    }
}
