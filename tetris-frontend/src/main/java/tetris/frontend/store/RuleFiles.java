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
import tetris.frontend.files.EncodedText;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.TextFiles;
import tetris.frontend.look.Look;

/**
 * Finds rules: the built-in games, the files in the player's {@code rules} folder, and any other file. Release 0.1.0
 * overlooked two mistakes, which are bytes that are not UTF-8 and a table step that no game can reach. What a player has
 * stored must still play, so in that folder they are reported, and only elsewhere refused.
 */
public record RuleFiles(Home home) {
    private record Opened(String text, Rules rules) {}

    /**
     * Returns the rules with a name, or in a file.
     *
     * @param problems is told of the mistakes in a file that still plays
     * @throws IllegalArgumentException naming the cause
     */
    public Rules find(String nameOrFile, Consumer<FileProblem> problems) {
        return isBuiltIn(nameOrFile) ? Rules.named(nameOrFile) : open(file(nameOrFile), problems).rules;
    }

    /** Returns the same rules as {@link #find(String, Consumer)}, and reports nothing. */
    public Rules find(String nameOrFile) {
        return find(nameOrFile, harmless -> {});
    }

    /** Returns the text of the rules that {@link #find} would give. */
    public String source(String nameOrFile, Consumer<FileProblem> problems) {
        return isBuiltIn(nameOrFile) ? Rules.source(nameOrFile) : open(file(nameOrFile), problems).text;
    }

    /** Reports the mistakes of a file in the player's folder, given its {@linkplain #anchored absolute path}. */
    void check(String anchored, Consumer<FileProblem> problems) {
        playerFiles(unreadable -> {}).stream()
                .filter(file -> file.toAbsolutePath().toString().equals(anchored))
                .forEach(file -> listed(file, problems));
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
            listed(file, problems)
                    .ifPresent(rules -> all.put(file.toAbsolutePath().toString(), rules));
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

    private Optional<Rules> listed(Path file, Consumer<FileProblem> problems) {
        try {
            return Optional.of(read(file, problems).rules);
        } catch (IOException | IllegalArgumentException e) {
            problems.accept(FileProblem.damaged(file, e));
            return Optional.empty();
        }
    }

    private Opened open(Path file, Consumer<FileProblem> problems) {
        try {
            return read(file, problems);
        } catch (IOException | IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": " + TextFiles.cause(e), e);
        }
    }

    private Opened read(Path file, Consumer<FileProblem> problems) throws IOException {
        // A file called nes.properties keeps its extension, so that it is never mistaken for the built-in game.
        String name = isBuiltIn(TextFiles.stem(file)) ? TextFiles.name(file) : TextFiles.stem(file);
        List<String> mistakes = new ArrayList<>();
        String text;
        try {
            text = TextFiles.read(file, TextFiles.MAX_CONFIG_BYTES);
        } catch (EncodedText.PartlyReadable partly) {
            if (!isPlayers(file)) {
                throw partly;
            }
            text = partly.text;
            mistakes.add(partly.atLine());
        }
        Rules rules;
        try {
            rules = Rules.parse(name, text);
        } catch (IllegalArgumentException mistake) {
            if (!isPlayers(file)) {
                throw mistake;
            }
            rules = Rules.parseStored(name, text);
            mistakes.add(TextFiles.cause(mistake));
        }
        Look.checkName(rules.look());
        mistakes.forEach(mistake -> problems.accept(new FileProblem(FileProblem.Kind.PLAYABLE, file, mistake)));
        return new Opened(text, rules);
    }

    private boolean isPlayers(Path file) throws IOException {
        return Files.isDirectory(home.rules())
                && Files.isSameFile(file.toAbsolutePath().resolveSibling("."), home.rules());
    }
}
