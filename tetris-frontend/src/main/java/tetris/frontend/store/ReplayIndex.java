package tetris.frontend.store;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.frontend.Home;

/**
 * Lists the games in a folder of replays. The replays are the truth; an {@link IndexFile} only saves reading and
 * verifying again those that have not changed.
 */
public final class ReplayIndex {
    private final Consumer<FileProblem> problems;
    private final Map<Rules, String> digests = new HashMap<>();

    private ReplayIndex(Consumer<FileProblem> problems) {
        this.problems = problems;
    }

    /** Returns every finished game, newest first. */
    public static List<GameRecord> games(Home home, Consumer<FileProblem> problems) {
        List<GameRecord> games = rankedOnce(list(home.replays(), home.index(), problems));
        games.sort(Comparator.comparing(GameRecord::date)
                .thenComparing(GameRecord::file)
                .reversed());
        return games;
    }

    /** Returns the games in a folder, in no order. A file that cannot be read or does not verify is reported. */
    static Collection<GameRecord> list(Path folder, Path index, Consumer<FileProblem> problems) {
        try {
            List<Path> files = TextFiles.list(folder, "*");
            return files.isEmpty() ? List.of() : new ReplayIndex(problems).records(files, index);
        } catch (IOException e) {
            problems.accept(FileProblem.damaged(folder, e));
            return List.of();
        }
    }

    private Collection<GameRecord> records(List<Path> files, Path index) {
        Map<FileStamp, GameRecord> known = IndexFile.load(index);
        Map<FileStamp, GameRecord> found = new HashMap<>();
        for (Path file : files) {
            record(file, known).ifPresent(game -> {
                found.put(game.stamp(), game);
                if (game.isDamaged()) {
                    problems.accept(new FileProblem(FileProblem.Kind.DAMAGED, file, game.damage()));
                }
            });
        }
        if (!found.keySet().equals(known.keySet())) {
            IndexFile.save(index, found.values());
        }
        return found.values();
    }

    private Optional<GameRecord> record(Path file, Map<FileStamp, GameRecord> known) {
        try {
            Optional<FileStamp> stamp = FileStamp.of(file);
            if (stamp.isEmpty() || known.containsKey(stamp.get())) {
                return stamp.map(known::get);
            }
            Replay replay = Replay.parse(TextFiles.read(file, Replay.MAX_LENGTH));
            String digest = digests.computeIfAbsent(replay.setup().rules(), ScoreCategory::digest);
            return Optional.of(GameRecord.of(stamp.get(), replay, digest));
        } catch (NoSuchFileException justDeleted) {
            // It is no longer one of the games.
        } catch (IOException | IllegalArgumentException e) {
            problems.accept(FileProblem.damaged(file, e));
        }
        return Optional.empty();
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
