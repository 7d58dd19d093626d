package tetris.frontend.store;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import tetris.core.text.Names;
import tetris.frontend.Home;
import tetris.frontend.Plan;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.TextFiles;
import tetris.frontend.session.Tags;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;

/**
 * The player's files, as screens use them: settings and choices here, and the rest in its parts. Work on the disk is
 * done in the background. Nothing here throws: what goes wrong becomes a {@link FileProblem}, and a game or a setting
 * that could not be written waits for {@link #retry}.
 */
public final class Store {

    static final DateTimeFormatter DATE_IN_NAME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Home home;
    private final Queue<FileProblem> problems = new ConcurrentLinkedQueue<>();
    private final DiskQueue disk;
    private final SettingsFile settings;
    private final ChoicesFile choices;
    private final SaveStore saves;
    private final ReplayStore replays;
    private final DrillStore drills;
    private final DeckStore deck;

    /** The {@code writer} must run its tasks one at a time and in order. The {@code lister} lists replays. */
    public Store(Home home, Executor writer, Executor lister) {
        this.home = home;
        disk = new DiskQueue(writer, lister, problems::add);
        settings = new SettingsFile(home.settings(), Setting.all(), problems::add);
        choices = new ChoicesFile(home.data().resolve("choices.properties"));
        GameFiles games = new GameFiles(home, problems::add);
        saves = new SaveStore(home, disk, games);
        replays = new ReplayStore(home, disk, games, problems::add);
        drills = new DrillStore(home, disk, problems::add);
        deck = new DeckStore(new DeckFolder(home, problems::add), disk);
        disk.later(() -> Stream.of(
                        home.config(),
                        home.data(),
                        home.unfinished(),
                        home.replays(),
                        home.drills(),
                        ReplayNames.of(home).folder())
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

    public SaveStore saves() {
        return saves;
    }

    public ReplayStore replays() {
        return replays;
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
        return disk.isBusy();
    }

    public Settings loadSettings() {
        return settings.load();
    }

    /** Stores the value that a setting has. */
    public void save(Settings values, Setting<?> changed) {
        disk.writeAwaited(changed.key(), home.settings(), () -> settings.write(values, List.of(changed)));
    }

    /** Returns the game that was last started, or else the default game. */
    public Plan lastGame() {
        return disk.ask(() -> new LastGame(home).load()).join();
    }

    /** Remembers the game that is being started, and reports any mistake in its rule file. */
    public void remember(Plan plan) {
        disk.later(() -> new RuleFiles(home).check(plan.source(), problems::add));
        disk.later(() -> new LastGame(home).save(plan));
    }

    /** Returns what was chosen in the menu of games. Where nothing was, it follows the last game. */
    public GameChoices choices(Plan last) {
        return disk.ask(() -> choices.load(GameChoices.of(last))).join();
    }

    public void remember(GameChoices before, GameChoices after) {
        disk.later(() -> choices.save(before, after));
    }

    /** Returns whether anything waits for {@link #retry}. */
    public boolean hasRetries() {
        return !disk.retries.isEmpty();
    }

    public void retry() {
        disk.later(disk.retries::retry);
    }

    /** Waits for finished games and settings to be written, so that a kill loses nothing that the player has seen. */
    public void awaitWrites() {
        disk.awaitWrites();
    }

    /** Retries every failed write once more, waits for that, and returns the writes that still failed. */
    public List<FileProblem> close() {
        replays.stopListing();
        retry();
        return disk.ask(disk.retries::unsaved).join();
    }
}
