package tetris.frontend.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tetris.core.format.Replay;
import tetris.core.format.SummaryReader;
import tetris.frontend.Home;

/**
 * The files of unfinished and finished games, for use by one thread. A game keeps one name from its first save to its
 * replay, so that a crash between the two never counts it twice. While it is played it is claimed by a lock, which the
 * system lets go of however the program ends, so that another running game does not offer to continue it.
 */
final class GameFiles {
    private final Home home;
    private final Consumer<Trouble> troubles;
    private final Map<String, FileChannel> claims = new HashMap<>();

    GameFiles(Home home, Consumer<Trouble> troubles) {
        this.home = home;
        this.troubles = troubles;
    }

    void keep(String name, Replay replay) throws IOException {
        Files.createDirectories(home.unfinished());
        claim(name);
        TextFiles.write(home.unfinished().resolve(name), replay.text(), home.unfinished());
    }

    void finish(String name, Replay replay) throws IOException {
        Files.createDirectories(home.replays());
        // The draft lies outside the folder, unless that is on another disk.
        try {
            TextFiles.write(home.replays().resolve(name), replay.text(), home.data());
        } catch (AtomicMoveNotSupportedException anotherDisk) {
            TextFiles.write(home.replays().resolve(name), replay.text(), home.replays());
        }
        discard(name);
    }

    void discard(String name) {
        Path file = home.unfinished().resolve(name);
        try {
            if (Files.isDirectory(home.unfinished())) {
                Files.deleteIfExists(file);
                release(name);
                Files.deleteIfExists(lock(name));
            }
        } catch (IOException e) {
            troubles.accept(Trouble.unsaved(file, e));
        }
    }

    /** Lets another game continue one that this has left. */
    void release(String name) {
        try {
            FileChannel claim = claims.remove(name);
            if (claim != null) {
                claim.close();
            }
        } catch (IOException e) {
            troubles.accept(Trouble.unsaved(lock(name), e));
        }
    }

    /** Returns the unfinished games that nobody is playing, the one left last first. */
    List<Store.Saved> saved() {
        List<Store.Saved> games = new ArrayList<>();
        Map<String, FileTime> times = new HashMap<>();
        SummaryReader reader = new SummaryReader();
        for (Path file : unfinished()) {
            String name = TextFiles.name(file);
            try {
                if (Files.isRegularFile(file) && !claims.containsKey(name) && claim(name)) {
                    release(name);
                    if (Files.exists(home.replays().resolve(name))) {
                        discard(name);
                    } else {
                        times.put(name, Files.getLastModifiedTime(file));
                        games.add(Store.Saved.of(name, reader.read(TextFiles.read(file, Replay.MAX_LENGTH))));
                    }
                }
            } catch (NoSuchFileException justFinished) {
                // Another running game has ended it.
            } catch (IOException | IllegalArgumentException e) {
                troubles.accept(Trouble.damaged(file, e));
            }
        }
        games.sort(Comparator.comparing((Store.Saved game) -> times.getOrDefault(game.name(), FileTime.fromMillis(0)))
                .reversed());
        return games;
    }

    /** Claims an unfinished game and reads it, unless somebody else has it or has finished it. */
    Optional<Replay> take(String name) {
        Optional<Replay> taken = Files.exists(home.unfinished().resolve(name)) && claim(name)
                ? read(home.unfinished(), name)
                : Optional.empty();
        if (taken.isEmpty()) {
            release(name);
        }
        return taken;
    }

    Optional<Replay> read(Path folder, String name) {
        try {
            return Optional.of(Replay.parse(TextFiles.read(folder.resolve(name), Replay.MAX_LENGTH)));
        } catch (InvalidPathException unspeakable) {
            troubles.accept(Trouble.damaged(folder, unspeakable));
        } catch (IOException | IllegalArgumentException e) {
            troubles.accept(Trouble.damaged(folder.resolve(name), e));
        }
        return Optional.empty();
    }

    private List<Path> unfinished() {
        try {
            return TextFiles.list(home.unfinished(), "*");
        } catch (IOException e) {
            troubles.accept(Trouble.damaged(home.unfinished(), e));
            return List.of();
        }
    }

    /** Returns false only if another game has the claim. A disk that cannot be locked stops nobody from playing. */
    private boolean claim(String name) {
        try {
            if (!claims.containsKey(name)) {
                FileChannel channel = FileChannel.open(
                        lock(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
                claims.put(name, channel);
                if (!tryLock(channel)) {
                    release(name);
                    return false;
                }
            }
            return true;
        } catch (IOException readOnly) {
            return true;
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProgram) {
            return false;
        }
    }

    private Path lock(String name) {
        return home.unfinished().resolve("." + name + ".lock");
    }
}
