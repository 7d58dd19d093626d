package tetris.core.rules;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import tetris.core.text.Messages;

/** The rule files that ship in the jar. */
final class BuiltIn {
    static final List<String> NAMES = List.of(
            "guideline", "srs-plus", "nes", "tgm", "vt100", "console", "tiny", "curses", "coursework", "tetrio");

    private BuiltIn() {}

    static String name(String typed) {
        String name = typed.strip().toLowerCase(Locale.ROOT);
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException(Messages.unknown("rules", typed, NAMES));
        }
        return name;
    }

    static String file(String name) {
        try (InputStream in = BuiltIn.class.getResourceAsStream(name(name) + ".properties")) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
