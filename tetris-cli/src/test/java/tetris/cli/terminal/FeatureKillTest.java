package tetris.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.rules.Rules;
import tetris.frontend.Home;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.files.FileProblem;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.Listing;
import tetris.frontend.store.DeckFolder;
import tetris.frontend.store.DrillFolder;
import tetris.frontend.store.DrillResultsFile;
import tetris.frontend.store.GameChoices;
import tetris.frontend.store.ReplayIndex;
import tetris.frontend.store.Store;

/**
 * Kills the real program, as {@link KillTest} does, while it stores each of the other things that a player has. Every
 * file must then be whole, with what it held or with the change. {@code -Dkills=200} shares that many among the tests.
 */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FeatureKillTest {
    private static final Path KIT = Path.of("../tetris-frontend/src/test/resources");
    private static final String GAME = "2027-01-04T170532-marathon-d8b640b7.replay";
    private static final String UP = "\033[A";
    private static final String DOWN = "\033[B";
    private static final String RIGHT = "\033[C";

    /** What makes the program save. */
    private interface Trigger {
        void pull() throws IOException;
    }

    private final List<PseudoTerminal> terminals = new CopyOnWriteArrayList<>();
    private final List<FileProblem> problems = new ArrayList<>();

    @TempDir
    Path home;

    static IntStream kills() {
        return IntStream.range(0, Math.max(1, Integer.getInteger("kills", 0) / 8));
    }

    @BeforeEach
    void skipTheCountdown() throws IOException {
        Files.writeString(Home.in(home).settings(), "countdown = 0\n");
    }

    @AfterEach
    void everyFileIsWhole() throws IOException {
        for (PseudoTerminal terminal : terminals) {
            terminal.close();
        }
        Store store = store(home);
        store.replays().list().join();
        store.saves().list();
        store.drills().files();
        store.drills().results();
        store.deck().load();
        assertThat(store.takeProblems()).isEmpty();
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("kills")
    void aDrillsResult(int kill) throws Exception {
        copy("drill-results.tsv");
        PseudoTerminal game = start(home, "play", "--drill", "finesse");
        game.await("of 22");
        kill(kill, game, home, () -> game.type(" "), "of 23");
        DrillResults results = new DrillResultsFile(Home.in(home)).load(problems::add);
        assertThat(results.of("finesse").tries()).isBetween(22L, 23L);
        assertThat(results.of("tki").tries()).isEqualTo(3);
    }

    @ParameterizedTest
    @MethodSource("kills")
    void aReviewsCards(int kill) throws Exception {
        String replay = copy("replays/" + GAME).toString();
        PseudoTerminal review = open(home);
        boolean shown = kill(kill, review, home, () -> review.start("replay", "review", replay), "To practise");
        assertThat(new DeckFolder(Home.in(home), problems::add).load().cards()).hasSizeBetween(shown ? 1 : 0, 5);
    }

    @ParameterizedTest
    @MethodSource("kills")
    void aCardsTry(int kill) throws Exception {
        copy("mistakes/11774e23-cd48-3e51-bf7d-0fb0bf9d1b2d.card");
        PseudoTerminal game = start(home, "play", "--drill", "mistakes");
        game.await("to learn");
        game.type("\r");
        game.await("Hint");
        kill(kill, game, home, () -> game.type(" "), "Your move");
        assertThat(new DeckFolder(Home.in(home), problems::add).load().cards())
                .singleElement()
                .satisfies(card -> assertThat(card.schedule().step()).isBetween(0, 1));
    }

    @ParameterizedTest
    @MethodSource("kills")
    void aSavedSetup(int kill) throws Exception {
        PseudoTerminal game = start(home, "play", "--mode", "practice");
        game.await("Hard drop");
        game.type("e");
        game.await("Editor");
        game.type(" sMine\r");
        game.await("Pieces allowed");
        boolean shown = kill(kill, game, Home.in(home).drills(), () -> game.type("\r"), "Saved as Mine");
        assertThat(new DrillFolder(Home.in(home)).all(problems::add))
                .hasSizeBetween(shown ? 1 : 0, 1)
                .allMatch(drill ->
                        drill.name().equals("Mine") && !drill.start().board().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("kills")
    void aChoice(int kill) throws Exception {
        copy("choices.properties");
        PseudoTerminal game = start(home);
        game.await("Choose a game");
        game.type("6" + DOWN + DOWN);
        game.await("> Start level +‹ 2 ›");
        kill(kill, game, home, () -> game.type(RIGHT), "‹ 3 ›");
        GameChoices choices = store(home).choices(store(home).lastGame());
        assertThat(choices.level(Rules.named("guideline"))).isBetween(2, 3);
        assertThat(choices.editedPattern()).isEqualTo("[ILO]p3,*p4");
    }

    @ParameterizedTest
    @MethodSource("kills")
    void aReplaysName(int kill) throws Exception {
        copy("replays/" + GAME);
        Path names = Files.createDirectories(home.resolve("replay-names"));
        Files.writeString(names.resolve(GAME), "Old\n");
        PseudoTerminal game = start(home);
        game.await("Replays");
        game.type(UP.repeat(4) + "\r");
        game.await("Old");
        game.type("ner");
        game.await("Older");
        boolean shown = kill(kill, game, names, () -> game.type("\r"), "Older +ended");
        assertThat(store(home).replays().list().join().names().get(GAME)).matches(shown ? "Older" : "Old|Older");
    }

    @ParameterizedTest
    @MethodSource("kills")
    void anImport(int kill) throws Exception {
        Path match = KIT.resolve("tetrio/match.ttrm");
        PseudoTerminal command = open(home);
        Path watched = home.resolve(kill % 2 == 0 ? "replay-names" : "replays");
        boolean shown =
                kill(kill, command, watched, () -> command.start("replay", "import", match.toString()), "round 2");
        Store store = store(home);
        assertThat(store.replays().list().join().games()).hasSizeBetween(shown ? 2 : 0, 2);

        // Importing it again finishes the job.
        store.replays().importFiles(List.of(match)).join();
        Listing listed = store.replays().list().join();
        assertThat(listed.games())
                .map(game -> listed.names().get(game.file()))
                .containsExactly("bob : ann #2", "ann : bob #1");
    }

    /** The host and the guest are killed by turns, as they lose. The other side keeps the round too. */
    @ParameterizedTest
    @MethodSource("kills")
    void aRoundOverANetwork(int kill, @TempDir Path otherHome) throws Exception {
        boolean killsHost = kill % 2 == 0;
        PseudoTerminal host =
                start(killsHost ? home : otherHome, "host", "--bind", "127.0.0.1", "--port", "0", "--code", "ABC");
        host.await("127.0.0.1:\\d+ --code");
        Matcher address = Pattern.compile("(127\\.0\\.0\\.1:\\d+) --code").matcher(host.text());
        assertThat(address.find()).isTrue();
        PseudoTerminal guest = start(killsHost ? otherHome : home, "join", address.group(1), "--code", "ABC");
        PseudoTerminal victim = killsHost ? host : guest;
        // A terminal that nobody reads would stall its game.
        FutureTask<Void> otherEnds = new FutureTask<>(() -> {
            (killsHost ? guest : host).await("Watch the replay");
            return null;
        });
        new Thread(otherEnds).start();
        victim.await("0:00\\.[1-9]|0:0[1-9]");
        boolean shown = kill(kill, victim, home, () -> victim.type(" ".repeat(20)), "Watch the replay");
        otherEnds.get();

        List<GameRecord> ours = store(home).replays().list().join().games();
        assertThat(ours).hasSizeBetween(shown ? 1 : 0, 1).allMatch(GameRecord::lost);
        assertThat(ReplayIndex.games(Home.in(otherHome), problems::add))
                .singleElement()
                .matches(theirs -> theirs.won() || (theirs.drawn() && !shown));
    }

    /**
     * Makes the program save, and kills it. One kill in three comes the instant that the screen says it is done, and
     * returns true. The others come as a file appears in a folder, or up to eight milliseconds later.
     */
    private static boolean kill(int kill, PseudoTerminal terminal, Path folder, Trigger trigger, String done)
            throws IOException, InterruptedException {
        boolean waits = kill % 3 == 2;
        SplittableRandom random = new SplittableRandom(Long.getLong("kills.seed", 1) << 32 | kill);
        try (WatchService watcher = folder.getFileSystem().newWatchService()) {
            Files.createDirectories(folder)
                    .register(watcher, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY);
            trigger.pull();
            if (waits) {
                terminal.await(done);
            } else {
                awaitWrite(watcher);
                LockSupport.parkNanos(random.nextBoolean() ? 0 : random.nextInt(8_000_000));
            }
            terminal.game().destroyForcibly().waitFor();
        }
        return waits;
    }

    /** A lock file or a new folder comes well before the write that it is for. */
    private static void awaitWrite(WatchService watcher) throws InterruptedException {
        for (boolean written = false; !written; ) {
            WatchKey key = watcher.take();
            written = key.pollEvents().stream()
                    .anyMatch(event -> event.context().toString().matches(".*\\.(?!lock)[^.]*"));
            key.reset();
        }
    }

    private PseudoTerminal open(Path folder) throws IOException {
        PseudoTerminal terminal = new PseudoTerminal(folder);
        terminal.environment.put("LC_ALL", "C.UTF-8");
        terminals.add(terminal);
        return terminal;
    }

    private PseudoTerminal start(Path folder, String... args) throws IOException {
        PseudoTerminal terminal = open(folder);
        terminal.start(args);
        return terminal;
    }

    /** Gives the player a file that the game once wrote. */
    private Path copy(String name) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.copy(KIT.resolve("homes/2").resolve(name), file);
    }

    private static Store store(Path folder) {
        return new Store(Home.in(folder), Runnable::run, Runnable::run);
    }
}
