package tetris.frontend.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tetris.core.Setup;
import tetris.core.format.Replay;
import tetris.frontend.Home;
import tetris.frontend.Mode;
import tetris.frontend.files.FileProblem;
import tetris.frontend.replay.PersonalBest;
import tetris.frontend.replay.Sides;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.Listing;
import tetris.frontend.scores.ScoreCategory;
import tetris.frontend.scores.ScoreTable;

/**
 * The part of the {@link Store} that has the finished games. They are listed on a thread other than the disk's, since
 * verifying thousands takes long.
 */
public final class ReplayStore {
    private final Home home;
    private final DiskQueue disk;
    private final GameFiles games;
    private final Consumer<FileProblem> problems;
    private final ReplayIndex index;
    private final ReplayNames names;

    ReplayStore(Home home, DiskQueue disk, GameFiles games, Consumer<FileProblem> problems) {
        this.home = home;
        this.disk = disk;
        this.games = games;
        this.problems = problems;
        index = new ReplayIndex(home.replays(), home.index(), problems);
        names = ReplayNames.of(home);
    }

    /** Lists the finished games. */
    public CompletableFuture<Listing> list() {
        return disk.afterWrites(() -> {
            List<GameRecord> listed = index.games();
            return new Listing(listed, names.load(problems), ScoreTable.of(listed));
        });
    }

    /** Returns how far the listing of the finished games has come. */
    public ReplayIndex.Progress progress() {
        return index.progress();
    }

    /** Finds the place in its score table of a game that this program has finished, if it is ranked. */
    public CompletableFuture<Optional<ScoreTable.Standing>> standing(String name) {
        CompletableFuture<Optional<String>> written = disk.ask(() -> games.replayName(name));
        return disk.afterWrites(() -> written.join().flatMap(file -> ScoreTable.standing(index.games(), file)));
    }

    /**
     * Finds the personal best of a single-player game: the fastest finish of a race, or the highest score.
     */
    public CompletableFuture<Optional<PersonalBest>> best(Mode mode, Setup setup) {
        return disk.afterWrites(() -> {
            ScoreCategory wanted =
                    new ScoreCategory(ScoreCategory.digest(setup.rules()), mode, Mode.lines(setup.goal()), "");
            Stream<GameRecord> table = index.games().stream()
                    .filter(game -> game.ranked() && game.category().equals(wanted));
            return mode.isRace()
                    ? table.min(wanted.order())
                            .filter(GameRecord::won)
                            .flatMap(this::read)
                            .map(PersonalBest::of)
                    : table.map(GameRecord::score).max(Long::compare).map(score -> new PersonalBest(score, List.of()));
        });
    }

    public Optional<Replay> read(GameRecord game) {
        return games.read(home.replays(), game.file()).map(Sides::asSeen);
    }

    /** Adds the rounds of TETR.IO's files to the finished games. */
    public CompletableFuture<List<ImportedFiles.Report>> importFiles(List<Path> files) {
        return disk.ask(() ->
                files.stream().map(file -> ImportedFiles.importFile(file, home)).toList());
    }

    /** Names a finished game. An empty name takes its name away. */
    public void name(GameRecord game, String name) {
        disk.writeAwaited("name of " + game.file(), names.folder(), () -> names.write(game.file(), name));
    }

    /** Deletes a finished game and its name, and returns true; or false if its file has changed since it was listed. */
    public boolean delete(GameRecord game) {
        return disk.ask(() -> games.deleteReplay(game, names)).join();
    }

    void stopListing() {
        index.stop();
    }
}
