package tetris.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.format.Replay;
import tetris.frontend.Home;
import tetris.frontend.files.FileProblem;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.store.ReplayIndex;
import tetris.frontend.store.SettingsFile;

/**
 * Kills the real game with SIGKILL at random moments, most of them as it saves. Whatever the screen has shown as done
 * must be on the disk, and every file there must be whole. {@code -Dkills=200} makes a longer run of it, {@code
 * -Dkills.seed=N} another, and {@code -Dkills.disk=FOLDER} adds a run on a file system of a few megabytes, which it fills.
 */
@DisabledOnOs(OS.WINDOWS)
class KillTest {
    private static final int KILLS = Integer.getInteger("kills", 2);
    private static final String RIGHT = "\033[C";

    /** More than enough to lose any game. */
    private static final String HARD_DROPS = " ".repeat(20);

    /** Two settings that go in steps of 5, with the keys that lead to them in their menu. */
    private static final List<Map.Entry<Setting<Integer>, String>> SETTINGS =
            List.of(Map.entry(Setting.DAS, ""), Map.entry(Setting.DAS_CUT, "\t\t\t"));

    private enum Moment {
        GAME_ENDS,
        SETTING_CHANGES,
        PLAY
    }

    /** What happens once the games are ready for the keys that matter, and before they get them. */
    private interface Cue {
        void give() throws Exception;
    }

    private final Random seeds = new Random(Long.getLong("kills.seed", 1));
    private final ExecutorService players = Executors.newCachedThreadPool();

    /** The seeds of the games whose end has been seen, here or in the folder. */
    private final Set<Long> finished = ConcurrentHashMap.newKeySet();

    /** The least that each setting can now be, which is what was seen. It can be a step more. */
    private final Map<Setting<Integer>, Integer> shown = new ConcurrentHashMap<>();

    /** Each shows that a kill came in the middle of a write. */
    private final Set<Path> drafts = new HashSet<>();

    @TempDir
    Path home;

    private Optional<Path> filler = Optional.empty();

    @AfterEach
    void stop() {
        players.shutdownNow();
    }

    @Test
    void oneGame() throws Exception {
        for (int kill = 0; kill < KILLS; kill++) {
            round(List.of(moment(kill)), () -> {});
        }
        report("one game");
    }

    @Test
    void twoGamesAtOnce() throws Exception {
        for (int pair = 1; pair <= KILLS / 2; pair++) {
            CyclicBarrier together = new CyclicBarrier(2);
            round(List.of(moment(pair), moment(pair % 4 == 0 ? pair + 1 : pair)), together::await);
        }
        report("two games");
    }

    @Test
    @EnabledIfSystemProperty(named = "kills.disk", matches = ".+")
    void aFullDisk() throws Exception {
        home = Files.createTempDirectory(Path.of(System.getProperty("kills.disk")), "kills");
        assertThat(Files.getFileStore(home).getTotalSpace())
                .as("a disk that is small enough to fill")
                .isLessThan(64 << 20);
        Path file = home.resolve("filler");
        filler = Optional.of(file);
        for (int kill = 0; kill < KILLS; kill++) {
            round(
                    List.of(moment(kill)),
                    () -> assertThatThrownBy(() -> Files.write(file, new byte[64 << 20]))
                            .isInstanceOf(IOException.class));
            Files.deleteIfExists(file);
        }
        report("a full disk");
    }

    /** Two in five kills come as a game ends, two as a setting changes, and one in play. */
    private static Moment moment(int kill) {
        return kill % 5 == 4 ? Moment.PLAY : kill % 5 % 2 == 0 ? Moment.GAME_ENDS : Moment.SETTING_CHANGES;
    }

    private void round(List<Moment> moments, Cue cue) throws Exception {
        Files.writeString(Home.in(home).settings(), "countdown = 0\ndas = 100\ndas-cut = 100\n");
        SETTINGS.forEach(setting -> shown.put(setting.getKey(), 100));
        List<Callable<Boolean>> games = new ArrayList<>();
        for (Moment moment : moments) {
            long seed = seeds.nextLong();
            int seat = games.size();
            games.add(() -> playAndKill(moment, seed, seat, cue));
        }
        for (Future<Boolean> game : players.invokeAll(games, 2, TimeUnit.MINUTES)) {
            assertThat(game.get()).as("alive until it was killed").isTrue();
        }
        checkFiles();
    }

    private boolean playAndKill(Moment moment, long seed, int seat, Cue cue) throws Exception {
        Random random = new Random(seed);
        try (PseudoTerminal terminal = new PseudoTerminal(home)) {
            terminal.start("play", "--lang", "en", "--seed", Long.toString(seed));
            terminal.await("Hard drop");
            terminal.type(
                    moment == Moment.SETTING_CHANGES
                            ? "p\t\t\t\r" + SETTINGS.get(seat).getValue()
                            : " ");
            // The list of keys goes away when the first piece has locked.
            terminal.await(screen ->
                    moment == Moment.SETTING_CHANGES ? screen.contains("‹ 100 ms ") : !screen.contains("Hard drop"));
            cue.give();
            // Half of the kills come the instant that the screen says it is done, and the others while it is under way.
            boolean waits = random.nextBoolean();
            switch (moment) {
                case GAME_ENDS -> {
                    if (waits) {
                        endGame(terminal, seed);
                    }
                }
                case SETTING_CHANGES ->
                    changeSetting(terminal, SETTINGS.get(seat).getKey(), waits);
                case PLAY -> {
                    terminal.type(RIGHT.repeat(random.nextInt(4)) + " ");
                    LockSupport.parkNanos(random.nextLong(2_500_000_000L));
                }
            }
            boolean alive = terminal.game().isAlive();
            if (!waits) {
                killAsItSaves(terminal, moment, random);
            }
            return alive;
        }
    }

    /** Types what leads to a save, and kills the game as its draft is made or up to two milliseconds later. */
    private void killAsItSaves(PseudoTerminal terminal, Moment moment, Random random)
            throws IOException, InterruptedException {
        try (WatchService drafts = home.getFileSystem().newWatchService()) {
            Path folder = moment == Moment.PLAY ? Home.in(home).unfinished() : home;
            Files.createDirectories(folder).register(drafts, StandardWatchEventKinds.ENTRY_CREATE);
            terminal.type(
                    switch (moment) {
                        case GAME_ENDS -> HARD_DROPS;
                        case SETTING_CHANGES -> RIGHT;
                        case PLAY -> "p";
                    });
            drafts.poll(3, TimeUnit.SECONDS);
            LockSupport.parkNanos(random.nextBoolean() ? 0 : random.nextInt(2_000_000));
            terminal.game().destroyForcibly();
        }
    }

    private void endGame(PseudoTerminal terminal, long seed) throws IOException {
        terminal.type(HARD_DROPS);
        terminal.await("Game over");
        if (filler.isPresent()) {
            makeRoom(terminal, "replay yet");
            terminal.await("Saved .*replay after all");
        }
        finished.add(seed);
    }

    private void changeSetting(PseudoTerminal terminal, Setting<Integer> setting, boolean waits) throws IOException {
        terminal.type(RIGHT);
        terminal.await("‹ 105 ms ");
        if (filler.isEmpty()) {
            shown.put(setting, 105);
        } else if (waits) {
            makeRoom(terminal, "settings.properties yet");
            terminal.await("Saved settings.properties after all");
            shown.put(setting, 105);
        }
    }

    private void makeRoom(PseudoTerminal terminal, String what) throws IOException {
        terminal.await("Could not save .*" + what.replace(" ", "\\s+"));
        Files.delete(filler.orElseThrow());
    }

    private void checkFiles() throws IOException {
        List<FileProblem> problems = new ArrayList<>();
        Settings stored = new SettingsFile(Home.in(home).settings(), Setting.all(), problems::add).load();
        shown.forEach((setting, value) ->
                assertThat(stored.get(setting)).as(setting.key()).isBetween(value, value + 5));
        assertThat(stored.get(Setting.COUNTDOWN)).isZero();

        List<Long> ranked = ReplayIndex.games(Home.in(home), problems::add).stream()
                .filter(GameRecord::ranked)
                .map(GameRecord::seed)
                .toList();
        assertThat(ranked).as("the finished games").doesNotHaveDuplicates().containsAll(finished);
        finished.addAll(ranked);
        assertThat(problems).isEmpty();
        drafts.addAll(files("\\.draft-.*"));
        for (Path file : files(".*\\.replay")) {
            assertThat(Replay.parse(Files.readString(file)).verify().isOver())
                    .isEqualTo(file.startsWith(Home.in(home).replays()));
        }
    }

    private List<Path> files(String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(file -> file.getFileName().toString().matches(pattern))
                    .toList();
        }
    }

    private void report(String run) {
        if (System.getProperty("kills") != null) {
            System.out.printf(
                    "  %d kills, %s: %d games finished, %d drafts cut short%n",
                    KILLS, run, finished.size(), drafts.size());
        }
    }
}
