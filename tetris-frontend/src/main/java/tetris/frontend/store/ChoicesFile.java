package tetris.frontend.store;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import tetris.frontend.files.FileWrites;
import tetris.frontend.files.TextFiles;

/**
 * The file of {@link GameChoices}, for use by one thread. Only the program writes it, and its failures are not
 * reported.
 */
final class ChoicesFile {
    /** Room for the longest queue and the largest board. */
    private static final int MAX_BYTES = 1_000_000;

    private final Path file;

    /** The changes that could not be written. They still apply until the program ends. */
    private final Map<String, String> unsaved = new HashMap<>();

    ChoicesFile(Path file) {
        this.file = file;
    }

    /** Returns the stored choices. Any that was never made comes from the given defaults. */
    GameChoices load(GameChoices defaults) {
        Map<String, String> values = new HashMap<>(defaults.values());
        values.putAll(read(file));
        values.putAll(unsaved);
        return new GameChoices(values);
    }

    /** Stores what has changed, and keeps what another running copy has stored meanwhile. */
    void save(GameChoices before, GameChoices after) {
        after.values().forEach((key, value) -> {
            if (!value.equals(before.values().get(key))) {
                unsaved.put(key, value);
            }
        });
        Properties all = new Properties();
        all.putAll(load(after).values());
        try {
            StringWriter text = new StringWriter();
            all.store(text, "What was chosen in the menu of games");
            Files.createDirectories(FileWrites.folder(file));
            TextFiles.write(file, text.toString());
            unsaved.clear();
        } catch (IOException unimportant) {
            // The next change tries again.
        }
    }

    /** Returns the keys and values in a file of choices; none if it is missing or damaged. */
    static Map<String, String> read(Path file) {
        Map<String, String> values = new HashMap<>();
        try {
            Properties stored = new Properties();
            stored.load(new StringReader(TextFiles.read(file, MAX_BYTES)));
            stored.forEach((key, value) -> values.put(key.toString(), value.toString()));
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            // The defaults apply.
        }
        return values;
    }
}
