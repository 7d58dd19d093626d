package tetris.frontend.store;

import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tetris.core.format.Replay;
import tetris.frontend.Home;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.FileStamp;
import tetris.frontend.files.FileWrites;
import tetris.frontend.files.TextFiles;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.session.Tags;

/**
 * The files of unfinished and finished games, for use by one thread. A game has one file, which moves from
 * {@code unfinished} to {@code replays} under the same name when it ends, unless another game there has that name.
 */
final class GameFiles {
    private final Home home;
    private final Consumer<FileProblem> problems;
    private final GameLocks locks;
    private final ReplayIndex unfinished;

    /**
     * The replay file of each game that this program has finished. These are the only replays that it may overwrite.
     */
    private final Map<String, Path> finished = new HashMap<>();

    GameFiles(Home home, Consumer<FileProblem> problems) {
        this.home = home;
        this.problems = problems;
        locks = new GameLocks(home.unfinished());
        unfinished = new ReplayIndex(home.unfinished(), home.data().resolve("unfinished.index"), problems);
    }

    /** Saves an unfinished game. If it had ended and an undo has brought it back, this takes its replay's place. */
    void keep(String name, Replay replay) throws IOException {
        Files.createDirectories(home.unfinished());
        locks.lock(name);
        TextFiles.write(home.unfinished().resolve(name), replay.text(), home.unfinished());
        Path undone = finished.get(name);
        if (undone != null) {
            Files.deleteIfExists(undone);
            finished.remove(name);
        }
    }

    void finish(String name, Replay replay) throws IOException {
        Files.createDirectories(home.replays());
        Path file = finished.containsKey(name) ? finished.get(name) : unusedReplay(name);
        // The temporary file stays out of the replays folder, unless that folder is on another disk.
        try {
            TextFiles.write(file, replay.text(), home.data());
        } catch (AtomicMoveNotSupportedException anotherDisk) {
            TextFiles.write(file, replay.text(), home.replays());
        }
        finished.put(name, file);
        discard(name);
    }

    /** Returns the name of the replay that {@link #finish} wrote for a game. */
    Optional<String> replayName(String name) {
        return Optional.ofNullable(finished.get(name)).map(TextFiles::name);
    }

    /** Deletes an unfinished game that this program is playing. */
    void discard(String name) {
        Path file = home.unfinished().resolve(name);
        try {
            if (Files.isDirectory(home.unfinished())) {
                Files.deleteIfExists(file);
                locks.delete(name);
            }
        } catch (IOException e) {
            problems.accept(FileProblem.unsaved(file, e));
        }
    }

    /** Deletes a saved game. Returns false, and keeps the game, if it has been continued since it was listed. */
    boolean delete(GameRecord listed) {
        boolean deletes = locks.lock(listed.file()) && isUnchanged(home.unfinished(), listed);
        if (deletes) {
            discard(listed.file());
        }
        locks.unlock(listed.file());
        return deletes;
    }

    /**
     * Deletes a finished game and its name. Returns false if it has changed since it was listed. A
     * read-only file is kept, and reported.
     */
    boolean deleteReplay(GameRecord listed, ReplayNames names) {
        if (!isUnchanged(home.replays(), listed)) {
            return false;
        }
        Path file = home.replays().resolve(listed.file());
        try {
            FileWrites.checkWritable(file);
            Files.delete(file);
            names.write(listed.file(), "");
        } catch (IOException e) {
            problems.accept(new FileProblem(FileProblem.Kind.UNDELETED, file, TextFiles.cause(e)));
        }
        return true;
    }

    /** Lets another program continue a game that this one has left. */
    void release(String name) {
        locks.unlock(name);
    }

    /** Returns the unfinished games that verify and that nobody is playing, the most recently saved first. */
    List<GameRecord> saved() {
        List<GameRecord> games = new ArrayList<>();
        for (GameRecord game : unfinished.games()) {
            if (!game.isDamaged() && locks.isFree(game.file()) && !(wasFinished(game.file()) && delete(game))) {
                games.add(game);
            }
        }
        games.sort(Comparator.comparing((GameRecord game) -> game.stamp().modified())
                .reversed());
        return games;
    }

    /** Locks an unfinished game and reads it, unless it is damaged or another program has taken or finished it. */
    Optional<Replay> take(String name) {
        Optional<Replay> taken = Files.exists(home.unfinished().resolve(name)) && locks.lock(name)
                ? read(home.unfinished(), name, Replay::verify)
                : Optional.empty();
        if (taken.isEmpty()) {
            locks.unlock(name);
        }
        return taken;
    }

    Optional<Replay> read(Path folder, String name) {
        return read(folder, name, unchecked -> {});
    }

    private Optional<Replay> read(Path folder, String name, Consumer<Replay> check) {
        try {
            Replay replay = Replay.parse(TextFiles.read(folder.resolve(name), Replay.MAX_LENGTH));
            check.accept(replay);
            return Optional.of(replay);
        } catch (InvalidPathException badName) {
            problems.accept(FileProblem.damaged(folder, badName));
        } catch (IOException | IllegalArgumentException | Replay.Mismatch | OutOfMemoryError e) {
            problems.accept(FileProblem.damaged(folder.resolve(name), e));
        }
        return Optional.empty();
    }

    private boolean isUnchanged(Path folder, GameRecord listed) {
        try {
            return FileStamp.of(folder.resolve(listed.file())).equals(Optional.of(listed.stamp()));
        } catch (IOException | InvalidPathException gone) {
            return false;
        }
    }

    /**
     * Returns whether an unfinished game is only the beginning of the replay of the same name. That is what a crash
     * leaves between writing the replay and deleting the unfinished game.
     */
    private boolean wasFinished(String name) {
        return Files.exists(home.replays().resolve(name))
                && read(home.replays(), name)
                        .flatMap(whole -> read(home.unfinished(), name).filter(part -> isBeginning(part, whole)))
                        .isPresent();
    }

    private static boolean isBeginning(Replay part, Replay whole) {
        int pieces = part.landings().size();
        return part.setup().equals(whole.setup())
                && Tags.of(part).date().equals(Tags.of(whole).date())
                && part.summary().result().ticks() <= whole.summary().result().ticks()
                && whole.summary().result().ending().isPresent()
                && pieces <= whole.landings().size()
                && whole.landings().subList(0, pieces).equals(part.landings());
    }

    private Path unusedReplay(String name) {
        Path file = home.replays().resolve(name);
        for (int copy = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); copy++) {
            file = home.replays().resolve(copy + "-" + name);
        }
        return file;
    }
}
