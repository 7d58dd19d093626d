package tetris.frontend.store;

import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tetris.core.Setup;
import tetris.core.format.Replay;
import tetris.core.text.Names;
import tetris.frontend.Home;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.replay.PersonalBest;
import tetris.frontend.session.Tags;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;

/**
 * The player's files, as screens use them. Work on the disk is done in order on one background thread, so that it never
 * delays play. Finished games are listed on another, since verifying thousands takes long. Nothing here throws: what
 * goes wrong becomes a {@link FileProblem}, and a game or a setting that could not be written waits for {@link #retry}.
 */
public final class Store {
    /** The longest that the screen waits for a slow disk. */
    private static final Duration WRITE_TIMEOUT = Duration.ofSeconds(1);

    static final DateTimeFormatter DATE_IN_NAME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Home home;
    private final Executor disk;
    private final Executor lister;
    private final Queue<FileProblem> problems = new ConcurrentLinkedQueue<>();
    private final AtomicInteger pending = new AtomicInteger();
    private final RetryQueue retries = new RetryQueue(problems::add);
    private final GameFiles games;
    private final SettingsFile settings;
    private final SettingsFile lastGame;
    private final ChoicesFile choices;
    private final ReplayIndex replays;
    private final ReplayNames names;
    private final DrillStore drills;
    private final DeckStore deck;

    /** The latest write of a finished game or a setting, if nobody has waited for it yet. */
    private Optional<CompletableFuture<Void>> lastAwaitedWrite = Optional.empty();

    /** The {@code disk} executor must run its tasks one at a time and in order. The {@code lister} lists replays. */
    public Store(Home home, Executor disk, Executor lister) {
        this.home = home;
        this.disk = disk;
        this.lister = lister;
        choices = new ChoicesFile(home.data().resolve("choices.properties"));
        replays = new ReplayIndex(home.replays(), home.index(), problems::add);
        names = ReplayNames.of(home);
        deck = new DeckStore(new DeckFolder(home, problems::add), this::later, retries);
        drills = new DrillStore(home, this::later, retries, problems::add);
        games = new GameFiles(home, problems::add);
        settings = new SettingsFile(home.settings(), Setting.all(), problems::add);
        lastGame = SettingsFile.memo(home.lastGame(), LastGame.SETTINGS);
        later(() -> Stream.of(home.config(), home.data(), home.unfinished(), home.replays(), names.folder())
                .forEach(TextFiles::sweep));
    }

    /** Returns a file name that sorts by date and that no other game has. */
    public static String newName(Tags tags) {
        String unique = Integer.toHexString(ThreadLocalRandom.current().nextInt() | Integer.MIN_VALUE);
        return DATE_IN_NAME.format(tags.date()) + "-" + Names.of(tags.mode()) + "-" + unique + ".replay";
    }

    public Home home() {
        return home;
    }

    public DeckStore deck() {
        return deck;
    }

    public DrillStore drills() {
        return drills;
    }

    /** Returns what has gone wrong since the last call. */
    public List<FileProblem> takeProblems() {
        List<FileProblem> taken = new ArrayList<>();
        while (!problems.isEmpty()) {
            taken.add(problems.remove());
        }
        return taken;
    }

    public void report(FileProblem problem) {
        problems.add(problem);
    }

    /** Returns whether work is under way whose result or problem is yet to come. */
    public boolean isBusy() {
        return pending.get() > 0;
    }

    public Settings loadSettings() {
        return settings.load();
    }

    /** Stores the value that a setting has. */
    public void save(Settings values, Setting<?> changed) {
        writeAwaited(changed.key(), home.settings(), () -> settings.write(values, List.of(changed)));
    }

    /** Returns the game that was last started, or the default game if there was none or its rules are gone. */
    public Plan lastGame() {
        return ask(() -> LastGame.plan(lastGame.load(), new RuleFiles(home))).join();
    }

    /** Remembers the game that is being started, and reports any mistake in its rule file. */
    public void remember(Plan plan) {
        later(() -> new RuleFiles(home).check(plan.source(), problems::add));
        later(() -> lastGame.save(LastGame.of(plan), LastGame.SETTINGS));
    }

    /** Returns what was chosen in the menu of games. Where nothing was, it follows the last game. */
    public GameChoices choices(Plan last) {
        return ask(() -> choices.load(GameChoices.of(last))).join();
    }

    public void remember(GameChoices before, GameChoices after) {
        later(() -> choices.save(before, after));
    }

    /** Saves an unfinished game. Its replay is made on the disk's thread, since a long one takes a while. */
    public void keep(String name, Supplier<Replay> game) {
        later(() -> retries.write(name, home.unfinished().resolve(name), () -> games.keep(name, game.get())));
    }

    /** Unlocks an unfinished game once it is saved, so that it can be continued. */
    public void release(String name) {
        later(() -> retries.after(name, () -> games.release(name)));
    }

    /** Stores a finished game. */
    public void finish(String name, Supplier<Replay> game) {
        writeAwaited(name, home.replays().resolve(name), () -> games.finish(name, game.get()));
    }

    /** Deletes a saved game, and returns true; or false if another running copy has played on since it was listed. */
    public boolean delete(GameRecord saved) {
        return ask(() -> games.delete(saved)).join();
    }

    /** Throws away the game that is being played. */
    public void discard(String name) {
        later(() -> {
            retries.forget(name);
            games.discard(name);
        });
    }

    /** Returns whether the last save of a game failed, and is waiting for {@link #retry}. */
    public boolean isDelayed(String name) {
        return retries.has(name);
    }

    /** Returns whether anything waits for {@link #retry}. */
    public boolean hasRetries() {
        return !retries.isEmpty();
    }

    public void retry() {
        later(retries::retry);
    }

    /** Returns the games that can be continued, the most recently saved first. */
    public List<GameRecord> saved() {
        return ask(games::saved).join().stream()
                .filter(game -> !isDelayed(game.file()))
                .toList();
    }

    /**
     * Locks an unfinished game and returns it to be continued, unless it is damaged or another running game has taken
     * it.
     */
    public Optional<Replay> take(GameRecord game) {
        return ask(() -> games.take(game.file())).join();
    }

    /** Lists the finished games. */
    public CompletableFuture<Listing> played() {
        return afterWrites(() -> {
            List<GameRecord> listed = replays.games();
            return new Listing(listed, names.load(problems::add), ScoreTable.of(listed));
        });
    }

    /** Returns how far the listing of the finished games has come. */
    public ReplayIndex.Progress progress() {
        return replays.progress();
    }

    /** Finds the place in its score table of a game that this program has finished, if it is ranked. */
    public CompletableFuture<Optional<ScoreTable.Standing>> standing(String name) {
        CompletableFuture<Optional<String>> written = ask(() -> games.replayName(name));
        return afterWrites(() -> written.join().flatMap(file -> ScoreTable.standing(replays.games(), file)));
    }

    public Optional<Replay> replay(GameRecord game) {
        return games.read(home.replays(), game.file());
    }

    /** Adds the rounds of TETR.IO's files to the finished games. */
    public CompletableFuture<List<ImportedFiles.Report>> importFiles(List<Path> files) {
        return ask(() ->
                files.stream().map(file -> ImportedFiles.importFile(file, home)).toList());
    }

    /** Names a finished game. An empty name takes its name away. */
    public void name(GameRecord game, String name) {
        writeAwaited("name of " + game.file(), names.folder(), () -> names.write(game.file(), name));
    }

    /** Deletes a finished game and its name, and returns true; or false if its file has changed since it was listed. */
    public boolean deleteReplay(GameRecord game) {
        return ask(() -> games.deleteReplay(game, names)).join();
    }

    /**
     * Finds the personal best of a single-player game: the fastest finish of a race, or the highest score.
     */
    public CompletableFuture<Optional<PersonalBest>> best(Mode mode, Setup setup) {
        return afterWrites(() -> {
            ScoreCategory wanted =
                    new ScoreCategory(ScoreCategory.digest(setup.rules()), mode, Mode.lines(setup.goal()), "");
            Stream<GameRecord> table = replays.games().stream()
                    .filter(game -> game.ranked() && game.category().equals(wanted));
            return mode.isRace()
                    ? table.min(wanted.order())
                            .filter(GameRecord::won)
                            .flatMap(this::replay)
                            .map(PersonalBest::of)
                    : table.map(GameRecord::score).max(Long::compare).map(score -> new PersonalBest(score, List.of()));
        });
    }

    /** Waits for finished games and settings to be written, so that a kill loses nothing that the player has seen. */
    public void awaitWrites() {
        lastAwaitedWrite.ifPresent(write -> write.copy()
                .completeOnTimeout(null, WRITE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .join());
        lastAwaitedWrite = Optional.empty();
    }

    /** Retries every failed write once more, waits for that, and returns the writes that still failed. */
    public List<FileProblem> close() {
        replays.stop();
        retry();
        return ask(retries::unsaved).join();
    }

    /** Starts a write that {@link #awaitWrites} waits for. */
    private void writeAwaited(String subject, Path file, RetryQueue.Write write) {
        lastAwaitedWrite =
                Optional.of(CompletableFuture.runAsync(() -> retries.write(subject, file, write), this::later));
    }

    private void later(Runnable task) {
        run(disk, task);
    }

    private void run(Executor executor, Runnable task) {
        pending.incrementAndGet();
        executor.execute(() -> {
            try {
                task.run();
            } finally {
                pending.decrementAndGet();
            }
        });
    }

    /** Runs a query on the lister's thread, once the writes that are under way have been done. */
    private <T> CompletableFuture<T> afterWrites(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, task -> later(() -> run(lister, task)));
    }

    private <T> CompletableFuture<T> ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, this::later);
    }
}
