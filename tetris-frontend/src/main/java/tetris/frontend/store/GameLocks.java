package tetris.frontend.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;

/**
 * The locks on the unfinished games that this program is playing. They keep another running copy from continuing or
 * deleting such a game, and the system releases them however the program ends.
 */
final class GameLocks {
    private final Path folder;
    private final Map<String, FileChannel> held = new HashMap<>();

    GameLocks(Path folder) {
        this.folder = folder;
    }

    /** Returns false only if another program has the lock. A disk that cannot be locked stops nobody from playing. */
    boolean lock(String name) {
        try {
            if (!held.containsKey(name)) {
                FileChannel channel = FileChannel.open(
                        file(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
                held.put(name, channel);
                if (!tryLock(channel)) {
                    unlock(name);
                    return false;
                }
            }
            return true;
        } catch (IOException readOnly) {
            return true;
        }
    }

    void unlock(String name) {
        try {
            FileChannel channel = held.remove(name);
            if (channel != null) {
                channel.close();
            }
        } catch (IOException nothingToLose) {
            // The file is empty, and its lock ends with the program.
        }
    }

    /** Returns whether no program, this one included, is playing a game. */
    boolean isFree(String name) {
        boolean free = !held.containsKey(name) && lock(name);
        if (free) {
            unlock(name);
        }
        return free;
    }

    /** Unlocks a game that no longer exists, and deletes its lock's file. */
    void delete(String name) throws IOException {
        unlock(name);
        Files.deleteIfExists(file(name));
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProgram) {
            return false;
        }
    }

    private Path file(String name) {
        return folder.resolve("." + name + ".lock");
    }
}
