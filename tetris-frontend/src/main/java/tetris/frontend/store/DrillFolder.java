package tetris.frontend.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tetris.core.text.Messages;
import tetris.frontend.Home;
import tetris.frontend.drill.Drill;
import tetris.frontend.drill.DrillCatalog;
import tetris.frontend.drill.DrillFile;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.TextFiles;
import tetris.frontend.text.Language;
import tetris.frontend.text.Texts;

/**
 * The player's {@code drills} folder. A drill's name is in its file, so it can be any text: the file's own name has
 * only the ASCII letters and digits of it. Names that differ only in letter case are the same.
 */
public record DrillFolder(Home home) {
    private static final String EXTENSION = ".drill";

    /** Returns the drills that can be read, in the order of their files' names. */
    public List<DrillFile> all(Consumer<FileProblem> problems) {
        return List.copyOf(byFile(problems).values());
    }

    /**
     * Returns the drill with a name, built in or the player's, or else the one in a file.
     *
     * @throws IllegalArgumentException naming the cause
     */
    public Drill find(String nameOrFile) {
        DrillCatalog catalog = new DrillCatalog(all(unreadable -> {}), Texts.of(Language.ENGLISH));
        return catalog.find(nameOrFile).orElseGet(() -> {
            Path file = files(unreadable -> {}).stream()
                    .filter(own -> TextFiles.stem(own).equalsIgnoreCase(nameOrFile))
                    .findFirst()
                    .orElseGet(() -> Path.of(nameOrFile));
            if (!Files.isRegularFile(file) && !nameOrFile.matches(".*[./\\\\].*")) {
                List<String> names = catalog.drills().stream().map(Drill::name).toList();
                throw new IllegalArgumentException(Messages.unknown("drill", nameOrFile, names));
            }
            return catalog.drillOf(TextFiles.parse(file, TextFiles.MAX_CONFIG_BYTES, text -> parse(file, text)));
        });
    }

    /** Saves a drill and returns true; or false if another has its name, and is not to be replaced. */
    boolean save(DrillFile drill, boolean replace) throws IOException {
        Optional<Path> same = byFile(unreadable -> {}).entrySet().stream()
                .filter(entry -> entry.getValue().name().equalsIgnoreCase(drill.name()))
                .map(Map.Entry::getKey)
                .findFirst();
        if (same.isPresent() && !replace) {
            return false;
        }
        WriteLock.holding(
                home.drills(),
                () -> TextFiles.write(same.isPresent() ? same.get() : newFile(drill.name()), drill.text()));
        return true;
    }

    /** Returns a file that does not exist, so that a damaged drill is not written over. */
    private Path newFile(String name) throws IOException {
        Files.createDirectories(home.drills());
        String letters =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        // Windows keeps some short names, such as con and lpt1, for devices.
        String stem = letters.matches("|con|prn|aux|nul|com\\d|lpt\\d") ? "drill" : letters;
        Path file = home.drills().resolve(stem + EXTENSION);
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = home.drills().resolve(stem + "-" + number + EXTENSION);
        }
        return file;
    }

    private Map<Path, DrillFile> byFile(Consumer<FileProblem> problems) {
        Map<Path, DrillFile> drills = new LinkedHashMap<>();
        for (Path file : files(problems)) {
            try {
                drills.put(file, parse(file, TextFiles.read(file, TextFiles.MAX_CONFIG_BYTES)));
            } catch (IOException | IllegalArgumentException e) {
                problems.accept(FileProblem.damaged(file, e));
            }
        }
        return drills;
    }

    private List<Path> files(Consumer<FileProblem> problems) {
        return TextFiles.regularFiles(home.drills(), problems);
    }

    private DrillFile parse(Path file, String text) {
        return DrillFile.parse(DrillFile.shortened(TextFiles.stem(file), ""), text, new RuleFiles(home)::find);
    }
}
