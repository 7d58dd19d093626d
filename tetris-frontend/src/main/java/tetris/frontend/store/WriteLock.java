package tetris.frontend.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import tetris.frontend.files.FileWrites;
import tetris.frontend.files.TextFiles;

/** Makes running copies of the game take turns at a write that depends on what is on the disk. */
final class WriteLock {
    private WriteLock() {}

    /**
     * Runs a write while it holds a hidden lock file beside a file or a folder. It is synchronized because a file lock
     * keeps other programs out, but throws if this one has it already.
     */
    static synchronized void holding(Path file, RetryQueue.Write write) throws IOException {
        Path lock = Files.createDirectories(FileWrites.folder(file)).resolve("." + TextFiles.name(file) + ".lock");
        try (FileChannel channel = FileChannel.open(
                lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            channel.lock();
            write.run();
        }
    }
}
