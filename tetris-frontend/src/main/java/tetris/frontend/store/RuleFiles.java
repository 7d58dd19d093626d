package tetris.frontend.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tetris.core.rules.Rules;
import tetris.core.text.Messages;
import tetris.frontend.Home;
import tetris.frontend.look.Look;

/** Finds rules: the built-in games, the files in the player's {@code rules} folder, and any other file. */
public record RuleFiles(Home home) {
    /**
     * Returns the rules with a name, or in a file.
     *
     * @throws IllegalArgumentException naming the cause
     */
    public Rules find(String nameOrFile) {
        return isBuiltIn(nameOrFile) ? Rules.named(nameOrFile) : read(file(nameOrFile));
    }

    /** Returns the text of the rules that {@link #find} would give. */
    public String source(String nameOrFile) {
        if (isBuiltIn(nameOrFile)) {
            return Rules.source(nameOrFile);
        }
        Path file = file(nameOrFile);
        return TextFiles.parse(file, TextFiles.MAX_CONFIG_BYTES, text -> {
            parse(file, text);
            return text;
        });
    }

    /** Returns a built-in game's name or a file's absolute path, which {@link #find} takes from any working folder. */
    public String anchored(String nameOrFile) {
        return isBuiltIn(nameOrFile)
                ? nameOrFile.toLowerCase(Locale.ROOT)
                : file(nameOrFile).toAbsolutePath().toString();
    }

    /** Returns the built-in games and then the player's, keyed by {@linkplain #anchored name or absolute path}. */
    public Map<String, Rules> all(Consumer<FileProblem> problems) {
        Map<String, Rules> all = new LinkedHashMap<>();
        Rules.names().forEach(name -> all.put(name, Rules.named(name)));
        for (Path file : playerFiles(problems)) {
            try {
                all.put(
                        file.toAbsolutePath().toString(),
                        parse(file, TextFiles.read(file, TextFiles.MAX_CONFIG_BYTES)));
            } catch (IOException | IllegalArgumentException e) {
                problems.accept(FileProblem.damaged(file, e));
            }
        }
        return all;
    }

    private static boolean isBuiltIn(String name) {
        return Rules.names().contains(name.toLowerCase(Locale.ROOT));
    }

    private Path file(String nameOrFile) {
        Path given = Path.of(nameOrFile);
        if (!nameOrFile.isEmpty() && Files.exists(given) && !Files.isDirectory(given)) {
            return given;
        }
        List<Path> files = playerFiles(unreadable -> {});
        Optional<Path> named = files.stream()
                .filter(file -> TextFiles.stem(file).equalsIgnoreCase(nameOrFile)
                        || TextFiles.name(file).equals(nameOrFile))
                .findFirst();
        if (named.isEmpty() && !nameOrFile.matches(".*[./\\\\].*")) {
            List<String> names = new ArrayList<>(Rules.names());
            files.forEach(file -> names.add(TextFiles.stem(file)));
            throw new IllegalArgumentException(Messages.unknown("rules", nameOrFile, names));
        }
        return named.orElse(given);
    }

    private List<Path> playerFiles(Consumer<FileProblem> problems) {
        return TextFiles.regularFiles(home.rules(), problems);
    }

    private static Rules read(Path file) {
        return TextFiles.parse(file, TextFiles.MAX_CONFIG_BYTES, text -> parse(file, text));
    }

    private static Rules parse(Path file, String text) {
        // A file called nes.properties keeps its extension, so that it is never mistaken for the built-in game.
        Rules rules = Rules.parse(isBuiltIn(TextFiles.stem(file)) ? TextFiles.name(file) : TextFiles.stem(file), text);
        Look.checkName(rules.look());
        return rules;
    }
}
