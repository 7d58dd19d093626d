package tetris.frontend.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * Tells whether a file has changed, without reading it.
 *
 * @param modified when it was last written, in nanoseconds since the epoch
 */
public record FileStamp(String name, long size, long modified) {
    /** Returns the stamp of a regular file, and nothing for a folder or a device. */
    public static Optional<FileStamp> of(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        long modified = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        return Optional.of(new FileStamp(TextFiles.name(file), attributes.size(), modified))
                .filter(stamp -> attributes.isRegularFile());
    }
}
