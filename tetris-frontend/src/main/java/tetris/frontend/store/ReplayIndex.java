package tetris.frontend.store;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import tetris.core.format.Replay;
import tetris.core.format.SummaryReader;
import tetris.core.rules.Rules;
import tetris.frontend.Home;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.FileStamp;
import tetris.frontend.files.TextFiles;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.ScoreCategory;

/**
 * Lists the games in a folder of replays. An {@link IndexFile} caches the results, so that unchanged replays are not
 * read and verified again. Any thread may use it, and one listing runs at a time.
 */
public final class ReplayIndex {
    /** A long listing saves the index this often, so that leaving the program does not throw its work away. */
    private static final Duration SAVE_INTERVAL = Duration.ofSeconds(3);

    /** Files are listed this many at a time. After a batch with new replays, all cores verify the next. */
    private static final int BATCH = 64;

    /**
     * How far a listing has come.
     *
     * @param total the number of files; 0 if no listing is under way
     */
    public record Progress(int done, int total) {
        static final Progress NONE = new Progress(0, 0);
    }

    private final Path folder;
    private final Path index;
    private final Consumer<FileProblem> problems;
    private final SummaryReader reader = new SummaryReader();
    private final Map<Rules, String> digests = new ConcurrentHashMap<>();

    /** What the index file held at the first listing, and what has been read since. */
    private final Map<FileStamp, GameRecord> known = new ConcurrentHashMap<>();

    private volatile Progress progress = Progress.NONE;
    private volatile boolean stopped;

    ReplayIndex(Path folder, Path index, Consumer<FileProblem> problems) {
        this.folder = folder;
        this.index = index;
        this.problems = problems;
    }

    /** Returns every finished game, newest first. */
    public static List<GameRecord> games(Home home, Consumer<FileProblem> problems) {
        return new ReplayIndex(home.replays(), home.index(), problems).games();
    }

    /** Returns the folder's games, newest first. A file that cannot be read or does not verify is reported. */
    synchronized List<GameRecord> games() {
        try {
            List<Path> files = TextFiles.list(folder, "*");
            List<GameRecord> games = rankedOnce(files.isEmpty() ? List.of() : records(files));
            games.sort(Comparator.comparing(GameRecord::date)
                    .thenComparing(GameRecord::file)
                    .reversed());
            return games;
        } catch (IOException e) {
            problems.accept(FileProblem.damaged(folder, e));
            return List.of();
        } finally {
            progress = Progress.NONE;
        }
    }

    Progress progress() {
        return progress;
    }

    /** Cuts short this listing and any later one, as the program ends. */
    void stop() {
        stopped = true;
    }

    private Collection<GameRecord> records(List<Path> files) {
        if (known.isEmpty()) {
            known.putAll(IndexFile.load(index));
        }
        int saved = known.size();
        long savedAt = System.nanoTime();
        Map<FileStamp, GameRecord> found = new HashMap<>();
        boolean verifying = false;
        for (int done = 0; done < files.size() && !stopped; done += BATCH) {
            progress = new Progress(done, files.size());
            List<Path> batch = files.subList(done, Math.min(files.size(), done + BATCH));
            int before = known.size();
            records(batch, verifying).forEach(game -> found.put(game.stamp(), game));
            verifying = known.size() > before;
            if (known.size() > saved && System.nanoTime() - savedAt > SAVE_INTERVAL.toNanos()) {
                IndexFile.save(index, known.values());
                saved = known.size();
                savedAt = System.nanoTime();
            }
        }
        boolean grew = known.size() > saved;
        if (!stopped && (known.keySet().retainAll(found.keySet()) || grew)) {
            IndexFile.save(index, known.values());
        }
        return found.values();
    }

    /** Reports the problems in the order of the files, even if the cores share the work. */
    private List<GameRecord> records(List<Path> batch, boolean onAllCores) {
        Map<Path, FileProblem> trouble = new ConcurrentSkipListMap<>();
        List<GameRecord> games = (onAllCores ? batch.parallelStream() : batch.stream())
                .filter(file -> !stopped)
                .flatMap(file -> record(file, problem -> trouble.put(file, problem)).stream())
                .toList();
        trouble.values().forEach(problems);
        return games;
    }

    private Optional<GameRecord> record(Path file, Consumer<FileProblem> report) {
        try {
            Optional<FileStamp> stamp = FileStamp.of(file);
            if (stamp.isPresent() && !known.containsKey(stamp.get())) {
                Replay replay = parse(TextFiles.read(file, Replay.MAX_LENGTH));
                String digest = digests.computeIfAbsent(replay.setup().rules(), ScoreCategory::digest);
                known.put(stamp.get(), GameRecord.of(stamp.get(), replay, digest));
            }
            Optional<GameRecord> game = stamp.map(known::get);
            game.filter(GameRecord::isDamaged)
                    .ifPresent(bad -> report.accept(new FileProblem(FileProblem.Kind.DAMAGED, file, bad.damage())));
            return game;
        } catch (NoSuchFileException justDeleted) {
            // It is no longer one of the games.
        } catch (IOException | IllegalArgumentException | OutOfMemoryError e) {
            report.accept(FileProblem.damaged(file, e));
        }
        return Optional.empty();
    }

    private Replay parse(String text) {
        synchronized (reader) {
            return reader.readWhole(text);
        }
    }

    /** Of the copies of a replay, ranks only the one with the shortest name, since copying tends to add to a name. */
    private static List<GameRecord> rankedOnce(Collection<GameRecord> found) {
        List<GameRecord> games = new ArrayList<>(found);
        games.sort(
                Comparator.comparing((GameRecord game) -> game.file().length()).thenComparing(GameRecord::file));
        Set<List<Object>> ranked = new HashSet<>();
        games.replaceAll(game -> game.ranked() && !ranked.add(game.identity()) ? game.unranked() : game);
        return games;
    }
}
