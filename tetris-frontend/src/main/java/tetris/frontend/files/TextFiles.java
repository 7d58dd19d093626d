package tetris.frontend.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads text files up to a size limit, and writes them safely. */
public final class TextFiles {
    /** The size limit for files that people type: rules, boards and settings. */
    public static final int MAX_CONFIG_BYTES = 100_000;

    /** A temporary file of this age is no longer being written by any program. */
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(1);

    /** Hidden files, and those that file managers, downloads and editors leave in a folder. */
    private static final Pattern STRAY = Pattern.compile(
            "\\..*|(eh)?thumbs\\.db|desktop\\.ini|icon\\r|.*zone\\.identifier"
                    + "|.*~|~\\$.*|#.*#|.*\\.(bak|orig|sw[op]|tmp|save|part|crdownload)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private TextFiles() {}

    /**
     * Reads and parses a file that a user named.
     *
     * @throws IllegalArgumentException naming the file and the cause
     */
    public static <T> T parse(Path file, int limit, Function<String, T> parser) {
        try {
            return parser.apply(read(file, limit));
        } catch (IOException | IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": " + cause(e), e);
        }
    }

    /** Reads at most {@code limit} bytes of UTF-8, or of UTF-16 that starts with a byte-order mark. */
    public static String read(InputStream in, int limit) throws IOException {
        return EncodedText.read(in, limit).text();
    }

    public static String read(Path file, int limit) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, limit);
        }
    }

    /**
     * Writes a file in UTF-8. It keeps its mode and its links, a read-only file is refused, and a pipe or an open
     * stream is appended to. A full disk leaves the old text.
     */
    public static void write(Path file, String text) throws IOException {
        FileWrites.write(file, text.getBytes(StandardCharsets.UTF_8), FileWrites.folder(file));
    }

    /**
     * Writes a file that the game has named itself, with the temporary file in another folder on the same disk. A
     * symbolic link is refused: following it could destroy any file of the player's, and replacing it would lose the
     * link.
     */
    public static void write(Path file, String text, Path drafts) throws IOException {
        if (Files.isSymbolicLink(file)) {
            throw new FileSystemException(file.toString(), null, "it is a link; put the file itself in its place");
        }
        FileWrites.write(file, text.getBytes(StandardCharsets.UTF_8), drafts);
    }

    /** Returns whether {@link #write(Path, String)} would destroy any existing contents. */
    public static boolean wouldReplace(Path file) throws IOException {
        return FileWrites.wouldReplace(file);
    }

    /** Deletes the temporary files that programs left in a folder when they were killed. */
    public static void sweep(Path folder) {
        Instant old = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, FileWrites.DRAFT_PREFIX + "*")) {
            for (Path draft : drafts) {
                if (FileWrites.isDraft(draft)
                        && Files.getLastModifiedTime(draft).toInstant().isBefore(old)) {
                    Files.delete(draft);
                }
            }
        } catch (IOException harmless) {
            // Nothing reads a draft, and the next start sweeps again.
        }
    }

    /**
     * Returns a folder's files that match a glob, sorted by name and without stray files. A missing folder has none.
     */
    public static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
                entries.forEach(files::add);
            }
        }
        files.removeIf(file -> STRAY.matcher(name(file)).matches());
        files.sort(null);
        return files;
    }

    /**
     * Returns the files that the player has put in a folder. A folder that cannot be listed is reported, and has none.
     */
    public static List<Path> regularFiles(Path folder, Consumer<FileProblem> problems) {
        try {
            return list(folder, "*").stream().filter(Files::isRegularFile).toList();
        } catch (IOException e) {
            problems.accept(FileProblem.damaged(folder, e));
            return List.of();
        }
    }

    /** Returns a file's name. */
    public static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** Returns a file's name without its extension. */
    public static String stem(Path file) {
        int dot = name(file).lastIndexOf('.');
        return dot > 0 ? name(file).substring(0, dot) : name(file);
    }

    /** Returns why something failed, in a few words and without the file's name. */
    public static String cause(Throwable failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof InvalidPathException) {
            return "that file name cannot be spelt here; a name outside ASCII needs a UTF-8 locale";
        } else if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way of its folder";
        } else if (failure instanceof OutOfMemoryError) {
            return "out of memory; TETRIS_JAVA_OPTIONS=-Xmx... gives Java more";
        }
        String cause = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(cause, failure.getClass().getSimpleName());
    }
}
