package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import picocli.CommandLine;
import tetris.core.format.Replay;
import tetris.core.text.Line;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.options.PlayOptions;
import tetris.frontend.text.Language;
import tetris.frontend.view.GameView;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.Scene;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Well;

/** A frontend for tests. Its clock is made up, its disk works at once, and it wakes exactly when it is asked to. */
final class Driver {
    private static final long MILLI = 1_000_000;

    /** Each driver starts on a date of its own, so that no game is a copy of another. */
    private static final AtomicLong STARTS = new AtomicLong();

    final App app;
    private final Path home;
    private final List<String> notices = new ArrayList<>();
    private Optional<Scene> scene;

    /** Starts negative, as {@link System#nanoTime} may. */
    long now = -5_000 * MILLI;

    Driver(Path home, Launch launch) {
        this(home, launch, Runnable::run);
    }

    Driver(Path home, Launch launch, Executor thinker) {
        this(home, launch, Runnable::run, thinker);
    }

    Driver(Path home, Launch launch, Executor disk, Executor thinker) {
        this.home = home;
        AtomicLong seeds = new AtomicLong();
        Instant start = Instant.parse("2027-01-02T10:00:00Z").plus(Duration.ofHours(STARTS.incrementAndGet()));
        World world = new World(
                Device.TERMINAL,
                Home.in(home),
                Language.ENGLISH,
                () -> start.plusNanos(now),
                seeds::incrementAndGet,
                disk,
                thinker);
        app = new App(world, launch, now);
        look();
    }

    static Driver title(Path home) {
        return new Driver(home, Launch.TITLE);
    }

    /** Opens a game as {@code tetris play} does. */
    static Driver open(Path home, String options) {
        return new Driver(home, launch(options));
    }

    static Launch launch(String options) {
        return CommandLine.populateCommand(
                        new PlayOptions(), Line.words(options).toArray(String[]::new))
                .launch();
    }

    /** Opens a game that has a countdown, and waits until that has just ended. */
    static Driver play(Path home, String options) {
        return open(home, options).countdown();
    }

    static Key key(String name) {
        return Key.named(name).orElseThrow();
    }

    Driver send(Gesture gesture) {
        app.send(gesture, now);
        return look();
    }

    /** Taps keys, named as in the settings file. */
    Driver tap(String keys) {
        Line.words(keys).forEach(name -> send(new Gesture.Tap(key(name))));
        return this;
    }

    Driver press(String name) {
        return send(new Gesture.Press(key(name)));
    }

    Driver release(String name) {
        return send(new Gesture.Release(key(name)));
    }

    Driver pass(long millis) {
        long end = now + millis * MILLI;
        while (now < end) {
            now = Math.min(end, Math.max(now + 1, scene().wake().orElse(end)));
            look();
        }
        return this;
    }

    /** Lets time pass without waking in between. */
    Driver jump(long nanos) {
        now += nanos;
        return look();
    }

    Driver countdown() {
        return pass(1500);
    }

    /** Moves the cursor to the row with a label. */
    Driver select(String label) {
        List<String> labels =
                menu().rows().stream().map(row -> row.cells().get(0)).toList();
        assertThat(labels).contains(label);
        return send(new Gesture.Point(labels.indexOf(label)));
    }

    Driver choose(String label) {
        return select(label).tap("Enter");
    }

    /** Hard-drops pieces until the game is lost, and waits for the results. */
    Driver topOut() {
        while (well().banner().isEmpty()) {
            pass(100).tap("Space");
        }
        return pass(1200);
    }

    List<String> close() {
        return app.close(now);
    }

    boolean hasLeft() {
        return scene.isEmpty();
    }

    Scene scene() {
        return scene.orElseThrow();
    }

    /** Returns every notice that has been shown. */
    List<String> notices() {
        return notices.stream().distinct().toList();
    }

    GameView game() {
        assertThat(scene().view()).isInstanceOf(GameView.class);
        return (GameView) scene().view();
    }

    Well well() {
        return game().wells().get(0);
    }

    ResultsView results() {
        assertThat(scene().view()).isInstanceOf(ResultsView.class);
        return (ResultsView) scene().view();
    }

    /** Returns the menu that has the keys: a screen of its own, a dialog, or that of the results. */
    MenuView menu() {
        return scene().view() instanceof MenuView menu
                ? menu
                : scene().view() instanceof ResultsView results
                        ? results.menu()
                        : game().dialog().orElseThrow();
    }

    boolean isPaused() {
        return game().dialog().isPresent();
    }

    List<Panel> panels() {
        return Stream.concat(well().left().stream(), well().right().stream()).toList();
    }

    /** Returns the value of a figure beside the well, or in the results. */
    String figure(String label) {
        Stream<? extends Panel> panels = scene().view() instanceof ResultsView results
                ? Stream.concat(results.totals().stream(), results.clears().stream())
                : panels().stream();
        return panels.flatMap(panel ->
                        panel instanceof Panel.Figure figure && figure.label().equals(label)
                                ? Stream.of(figure.value())
                                : Stream.empty())
                .findFirst()
                .orElseThrow(() -> new AssertionError("no figure " + label));
    }

    List<Tile> tiles(Tile.Kind kind) {
        return well().tiles().stream().filter(tile -> tile.kind() == kind).toList();
    }

    /** Returns the leftmost column of the piece in play. */
    int column() {
        return tiles(Tile.Kind.ACTIVE).stream().mapToInt(Tile::x).min().orElseThrow();
    }

    /** Draws the locked blocks as board text. */
    String stack() {
        List<Tile> tiles = tiles(Tile.Kind.LOCKED);
        int height = tiles.stream().mapToInt(tile -> tile.y() + 1).max().orElse(0);
        StringBuilder text = new StringBuilder((".".repeat(well().width()) + "\n").repeat(height));
        tiles.forEach(tile -> text.setCharAt((height - 1 - tile.y()) * (well().width() + 1) + tile.x(), tile.piece()));
        return text.toString();
    }

    List<Path> replayFiles() throws IOException {
        return files(home.resolve("replays"));
    }

    static List<Path> files(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    Replay onlyReplay() throws IOException {
        assertThat(replayFiles()).hasSize(1);
        return Replay.parse(Files.readString(replayFiles().get(0)));
    }

    private Driver look() {
        scene = app.scene(now);
        scene.ifPresent(shown -> notices.addAll(shown.notices()));
        return this;
    }
}
