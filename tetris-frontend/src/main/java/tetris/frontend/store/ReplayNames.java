package tetris.frontend.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tetris.core.text.SafeText;
import tetris.frontend.Home;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.TextFiles;

/**
 * The names that the player gives to replays. Each name is stored in a separate folder, in a small file with the same
 * file name as its replay. So naming never writes to a replay, and two running copies cannot undo each other's names.
 */
public record ReplayNames(Path folder) {
    /** The most characters in a name. */
    public static final int MAX_LENGTH = 40;

    static ReplayNames of(Home home) {
        return new ReplayNames(home.data().resolve("replay-names"));
    }

    /** Returns text as a name: on one line, printable and trimmed. */
    public static String clean(String typed) {
        return SafeText.oneLine(typed.replaceAll("\\s+", " "));
    }

    /** Returns the names by their replays' files. */
    Map<String, String> load(Consumer<FileProblem> problems) {
        Map<String, String> names = new HashMap<>();
        try {
            for (Path file : TextFiles.list(folder, "*")) {
                read(file, problems).ifPresent(name -> names.put(TextFiles.name(file), name));
            }
        } catch (IOException e) {
            problems.accept(FileProblem.damaged(folder, e));
        }
        return names;
    }

    /** Names a replay. An empty name takes its name away. */
    void write(String replayFile, String name) throws IOException {
        if (!name.isEmpty()) {
            Files.createDirectories(folder);
            TextFiles.write(folder.resolve(replayFile), name + "\n", folder);
        } else if (Files.isDirectory(folder)) {
            Files.deleteIfExists(folder.resolve(replayFile));
        }
    }

    private static Optional<String> read(Path file, Consumer<FileProblem> problems) {
        try {
            if (Files.isRegularFile(file)) {
                return Optional.of(clean(TextFiles.read(file, TextFiles.MAX_CONFIG_BYTES)));
            }
        } catch (IOException e) {
            problems.accept(FileProblem.damaged(file, e));
        }
        return Optional.empty();
    }
}
