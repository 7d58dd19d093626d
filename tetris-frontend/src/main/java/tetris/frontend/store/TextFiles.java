package tetris.frontend.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;

/** Reads text files up to a limit, and writes them whole or not at all. */
public final class TextFiles {
    /** The limit for files that people type: rules, boards and settings. */
    public static final int MAX_CONFIG_BYTES = 100_000;

    private static final String DRAFT = ".draft-";

    /** A draft of this age is nobody's any more. */
    private static final Duration ABANDONED = Duration.ofMinutes(1);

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

    /** Reads UTF-8 text of at most {@code limit} bytes. */
    public static String read(InputStream in, int limit) throws IOException {
        byte[] bytes = in.readNBytes(limit + 1);
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (bytes.length > limit) {
            throw new IOException("larger than the limit of " + limit + " bytes");
        } else if (text.indexOf('\0') >= 0) {
            throw new IOException("not UTF-8 text");
        }
        return text;
    }

    static String read(Path file, int limit) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, limit);
        }
    }

    /** Replaces a file in one step, so that a crash or a full disk leaves the old text or the new. */
    public static void write(Path file, String text) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // A device or a pipe cannot be replaced, and a folder gives its error here.
            Files.writeString(file, text);
            return;
        }
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        write(target, text, Objects.requireNonNull(target.getParent()));
    }

    /** Writes as {@link #write(Path, String)} does, by way of a draft in a folder on the same disk. */
    static void write(Path file, String text, Path drafts) throws IOException {
        Path draft = drafts.resolve(
                DRAFT + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                for (ByteBuffer bytes = StandardCharsets.UTF_8.encode(text); bytes.hasRemaining(); ) {
                    out.write(bytes);
                }
                out.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Deletes the drafts that programs left in a folder when they were killed. */
    static void sweep(Path folder) {
        Instant old = Instant.now().minus(ABANDONED);
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFT + "*")) {
            for (Path draft : drafts) {
                if (Files.getLastModifiedTime(draft).toInstant().isBefore(old)) {
                    Files.delete(draft);
                }
            }
        } catch (IOException harmless) {
            // Nothing reads a draft, and the next start sweeps again.
        }
    }

    /** Returns a folder's files that match a pattern and are not hidden, by name; none if there is no such folder. */
    static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
                entries.forEach(files::add);
            }
        }
        files.removeIf(file -> name(file).startsWith("."));
        files.sort(null);
        return files;
    }

    /** Returns a file's name. */
    public static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** Returns a file's name without its extension. */
    static String stem(Path file) {
        int dot = name(file).lastIndexOf('.');
        return dot > 0 ? name(file).substring(0, dot) : name(file);
    }

    /** Returns why something failed, in a few words and without the file's name. */
    public static String cause(Exception failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof InvalidPathException) {
            return "that file name cannot be spelt here; a name outside ASCII needs a UTF-8 locale";
        } else if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way of its folder";
        }
        String cause = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(cause, failure.getClass().getSimpleName());
    }
}
