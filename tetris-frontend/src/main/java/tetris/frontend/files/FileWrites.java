package tetris.frontend.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * Changes a file's contents and nothing else about it. The new contents go to a temporary file, the draft, which is
 * then renamed over the file, so that a crash or a full disk leaves the old contents or the new. There are two
 * exceptions: a stream is appended to, and a file is overwritten in place if a rename would break its hard links or
 * change its owner.
 */
public final class FileWrites {
    static final String DRAFT_PREFIX = ".draft-";

    /** As many symbolic links as Linux follows. */
    private static final int MAX_LINKS = 40;

    /** The folders in which a process's open streams appear as files. {@code /dev/stdout} links into one. */
    private static final String STREAM_FOLDERS = "/dev/fd|/proc/.+/fd";

    private static final int WRITE_PERMISSIONS = 0b010_010_010;

    private FileWrites() {}

    /** Writes a file. The draft goes into {@code drafts}, or beside the target if the file is a symbolic link. */
    public static void write(Path file, byte[] bytes, Path drafts) throws IOException {
        Path target = followLinks(file);
        if (isStream(target)) {
            Files.write(target, bytes, StandardOpenOption.APPEND);
            return;
        }
        boolean exists = Files.exists(target);
        if (exists) {
            checkWritable(target);
        }
        String name =
                DRAFT_PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path draft = (Files.isSymbolicLink(file) ? folder(target) : drafts).resolve(name);
        try {
            if (exists) {
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            } else {
                Files.createFile(draft);
            }
            if (exists && !unixAttributes(draft).equals(unixAttributes(target))) {
                overwrite(target, bytes);
            } else {
                overwrite(draft, bytes);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                sync(folder(target));
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Returns whether a write would destroy any existing contents. */
    static boolean wouldReplace(Path file) throws IOException {
        return Files.isRegularFile(file) && Files.size(file) > 0 && !isStream(followLinks(file));
    }

    /** Refuses a file that is read-only. */
    public static void checkWritable(Path file) throws IOException {
        if (isReadOnly(file)) {
            throw new FileSystemException(file.toString(), null, "the file is read-only");
        }
    }

    static boolean isDraft(Path file) {
        return TextFiles.name(file).matches(Pattern.quote(DRAFT_PREFIX) + "[0-9a-f]{1,16}");
    }

    public static Path folder(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }

    /** Unlike {@link Path#toRealPath}, this follows a link to a file that does not exist yet, and stops at a stream. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target) && !isStream(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** Returns whether a file is a pipe, a device or an open stream. A folder counts too, and fails when written. */
    private static boolean isStream(Path file) throws IOException {
        return Files.exists(file)
                && (!Files.isRegularFile(file)
                        || folder(file).toRealPath().toString().matches(STREAM_FOLDERS));
    }

    /** The superuser may write to anything, so the mode is checked as well. */
    private static boolean isReadOnly(Path file) throws IOException {
        return !Files.isWritable(file)
                || (unixAttributes(file).get("mode") instanceof Integer mode && (mode & WRITE_PERMISSIONS) == 0);
    }

    private static Map<String, Object> unixAttributes(Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? Files.readAttributes(file, "unix:mode,uid,gid,nlink")
                : Map.of();
    }

    /** Writes the part past the old end first, so that a full disk is met before any old byte has changed. */
    private static void overwrite(Path file, byte[] bytes) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
            long oldSize = out.size();
            int shared = (int) Math.min(oldSize, bytes.length);
            try {
                writeRange(out, bytes, shared, bytes.length);
            } catch (IOException diskFull) {
                out.truncate(oldSize);
                throw diskFull;
            }
            writeRange(out, bytes, 0, shared);
            out.truncate(bytes.length).force(true);
        }
    }

    private static void writeRange(FileChannel out, byte[] bytes, int from, int to) throws IOException {
        for (ByteBuffer rest = ByteBuffer.wrap(bytes, from, to - from); rest.hasRemaining(); ) {
            out.write(rest, rest.position());
        }
    }

    /** Makes a rename survive a power cut. */
    private static void sync(Path folder) {
        try (FileChannel entries = FileChannel.open(folder, StandardOpenOption.READ)) {
            entries.force(true);
        } catch (IOException unsupported) {
            // Windows and some network file systems cannot sync a folder. The file itself is already written.
        }
    }
}
