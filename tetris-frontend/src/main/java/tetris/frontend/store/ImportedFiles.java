package tetris.frontend.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.frontend.Home;
import tetris.frontend.files.TextFiles;
import tetris.frontend.tetrio.TetrioImport;

/**
 * Stores the rounds of an imported match. Their file names sort in order, and have nothing in them that a player chose.
 * A round that is already there is not written again, and no file is ever replaced.
 */
public final class ImportedFiles {
    /**
     * Where a round is stored.
     *
     * @param isNew false if an earlier import had stored it
     */
    public record Stored(TetrioImport.Round round, Path file, boolean isNew) {}

    /**
     * What came of importing one file.
     *
     * @param failure why none of it could be read or stored
     */
    public record Report(
            Path file, List<Stored> stored, List<TetrioImport.LeftOut> leftOut, Optional<String> failure) {}

    /** The name of a round's file: the date, the id of its match, and its number. */
    private static final Pattern ROUND_FILE = Pattern.compile("(.*-tetrio-\\p{XDigit}{8})-\\d\\d\\.replay");

    private ImportedFiles() {}

    /** Returns what a round's file name shares with the other rounds of its match; nothing for any other file. */
    static Optional<String> matchOf(String fileName) {
        return Optional.of(ROUND_FILE.matcher(fileName))
                .filter(Matcher::matches)
                .map(name -> name.group(1));
    }

    /** Reads a TETR.IO file, and {@linkplain #collect collects} its rounds. It does not throw. */
    static Report importFile(Path file, Home home) {
        try {
            // Reading a pipe could wait for ever.
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new IOException("it is not a file");
            }
            TetrioImport match = TetrioImport.of(TextFiles.read(file, TetrioImport.MAX_BYTES));
            return new Report(file, collect(match, home), match.leftOut(), Optional.empty());
        } catch (IOException | IllegalArgumentException e) {
            return new Report(file, List.of(), List.of(), Optional.of(TextFiles.cause(e)));
        }
    }

    /** Writes the rounds into a folder, which is made if need be. */
    public static List<Stored> write(TetrioImport match, Path folder) throws IOException {
        return write(match, folder, Optional.empty());
    }

    /** Adds the rounds to a player's replays, where they are listed by their players and their number. */
    public static List<Stored> collect(TetrioImport match, Home home) throws IOException {
        return write(match, home.replays(), Optional.of(ReplayNames.of(home)));
    }

    private static List<Stored> write(TetrioImport match, Path folder, Optional<ReplayNames> names) throws IOException {
        List<Stored> stored = new ArrayList<>();
        for (TetrioImport.Round round : match.rounds()) {
            String number = (round.number() < 10 ? "0" : "") + round.number();
            String stem = Store.DATE_IN_NAME.format(match.date()) + "-tetrio-"
                    + HexFormat.of().toHexDigits(match.id()) + "-" + number;
            stored.add(write(round, folder, stem, names));
        }
        return stored;
    }

    private static Stored write(TetrioImport.Round round, Path folder, String stem, Optional<ReplayNames> names)
            throws IOException {
        String text = round.replay().text();
        Path file = folder.resolve(stem + ".replay");
        for (int copy = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); copy++) {
            if (holds(file, text.getBytes(StandardCharsets.UTF_8))) {
                return new Stored(round, file, false);
            }
            file = folder.resolve(stem + "-" + copy + ".replay");
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // The name comes first: after a crash between the two, importing again would skip a replay that had none.
        if (names.isPresent()) {
            String number = round.players().size() > 1 ? " #" + round.number() : "";
            names.get().write(TextFiles.name(file), String.join(" : ", round.players()) + number);
        }
        TextFiles.write(file, text, folder);
        return new Stored(round, file, true);
    }

    private static boolean holds(Path file, byte[] bytes) throws IOException {
        return Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes);
    }
}
