package tetris.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.text.Line;
import tetris.core.text.SafeText;
import tetris.frontend.App;
import tetris.frontend.Home;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.text.Language;
import tetris.frontend.view.GameView;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Scene;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Well;

/**
 * Random gestures through every screen, at random sizes, among files and pastes that are full of terminal codes. {@code
 * -Dmonkey.gestures=18000} is an hour of them, which must reach every screen; {@code -Dmonkey.seed=N} gives others.
 */
class MonkeyTest {
    private static final int GESTURES = Integer.getInteger("monkey.gestures", 3000);
    private static final int AN_HOUR = 18_000;

    private static final List<Key> KEYS = Line.words(
                    "Left Left Right Right Up Down Down Down Space Space Space Space Enter Enter Esc"
                            + " E E I M N S L T K Tab Z X C A P R U Y H V F D Q 1 2 3 [ ] , . End Home PageDown Delete Shift Я")
            .stream()
            .map(name -> Key.named(name).orElseThrow())
            .toList();

    /** Sets the window's title, clears the screen in two ways, and turns the text round. */
    private static final String CODES = "\033]0;x\007\033[2J\u009b2J\u202e";

    /** Codes that a file's name can hold in any locale. */
    private static final String NAME = File.separatorChar == '/' ? "\033[2J\007\t\n" : "odd";

    /** Ways to start, near the screens that lie deepest: options, then keys to tap and the texts of rows to click. */
    private static final List<String> OPENINGS = List.of(
            "|",
            "| menu.choose",
            "| menu.scores",
            "| progress.title",
            "| menu.replays Enter V Enter",
            "--drill mistakes |",
            "--drill mistakes | Enter",
            "| drill.title",
            "| drill.title End Enter",
            "--drill tki |",
            "--drill pc-3 |",
            "--drill finesse |",
            "--mode versus |",
            "--mode versus | p",
            "--watch |",
            "--rules console |",
            "--rules console | classic.rules",
            "--mode practice | H",
            "--mode practice | E",
            "--mode practice --rules nes | E S",
            "--mode practice --queue *p4 | E N",
            "--mode practice | E L",
            "--mode practice | p fumen.title",
            "| 6 play.queue",
            "| 6 play.board",
            "| menu.replays Enter",
            "| menu.replays Enter V");

    private static final List<String> MENUS = Line.words(
            "title menu.choose menu.saved menu.scores menu.replays menu.settings menu.keys"
                    + " network.title drill.title mistakes.title progress.title fumen.title play.queue play.board keys.title classic.rules");

    private final Random random = new Random(Long.getLong("monkey.seed", 1));
    private final Map<String, Integer> visits = new TreeMap<>();
    private long now;

    @Test
    void nothingCrashesOrPrintsACodeAndEveryGameThatIsKeptVerifies(@TempDir Path folder) throws IOException {
        Path home = folder.resolve("deep/home");
        plantFiles(home);
        World world = new World(
                Device.TERMINAL,
                Home.in(home),
                Language.ENGLISH,
                () -> Instant.EPOCH.plusNanos(now),
                random::nextInt,
                Runnable::run,
                Runnable::run);
        App app = new App(world, Launch.TITLE, now);
        for (int gesture = 0; gesture < GESTURES; gesture++) {
            now += random.nextInt(400) * 1_000_000L;
            for (Gesture each : gestures()) {
                app.send(isOnNetworkMenu(app) ? new Gesture.Tap(Key.ESCAPE) : each, now);
            }
            Optional<Scene> scene = app.scene(now);
            scene.ifPresent(this::check);
            if (scene.isEmpty() || isBoredOf(scene.get(), gesture)) {
                assertThat(app.close(now)).allMatch(MonkeyTest::isHarmless);
                app = open(world, OPENINGS.get(random.nextInt(OPENINGS.size())).split("\\|", -1));
            }
        }
        app.close(now);
        checkFiles(folder, home);
        if (GESTURES >= AN_HOUR) {
            System.out.println("  Gestures on each screen: " + visits);
            assertThat(visits)
                    .containsKeys(MENUS.toArray(String[]::new))
                    .containsKeys(
                            "game",
                            "match",
                            "paused game",
                            "paused match",
                            "replayed game",
                            "replayed match",
                            "watched",
                            "advice",
                            "editor",
                            "results",
                            "review",
                            "poster");
        }
    }

    /** Random keys there would listen on every address, or call whatever they had typed. */
    private boolean isOnNetworkMenu(App app) {
        return app.scene(now).map(MonkeyTest::name).equals(Optional.of("network.title"));
    }

    /** A step that the monkey's own settings have put out of reach is left out. */
    private App open(World world, String[] opening) {
        App app = new App(world, Sitting.launch(opening[0]), now);
        for (String step : Line.words(opening[1])) {
            app.scene(now)
                    .ifPresent(scene -> app.send(
                            step.contains(".")
                                    ? click(scene, step)
                                    : new Gesture.Tap(Key.named(step).orElseThrow()),
                            now));
        }
        return app;
    }

    private static Gesture click(Scene scene, String text) {
        Optional<MenuView> menu = scene.view() instanceof GameView game
                ? game.dialog()
                : Optional.of(scene.view()).filter(MenuView.class::isInstance).map(MenuView.class::cast);
        List<String> labels = menu.map(MenuView::rows).orElse(List.of()).stream()
                .map(row -> row.cells().get(0))
                .toList();
        return new Gesture.Click(labels.indexOf(scene.texts().get(text)), 0);
    }

    /** Leaves a screen that has had more than its share, or else most of the hour would pass in a few. */
    private boolean isBoredOf(Scene scene, int gesturesSoFar) {
        return visits.getOrDefault(name(scene), 0) > gesturesSoFar / 12 && random.nextInt(25) == 0;
    }

    private static void plantFiles(Path home) throws IOException {
        Path rules = Files.createDirectories(home.resolve("rules"));
        Files.writeString(rules.resolve(NAME + ".properties"), "base = tgm\nabout = " + CODES + "\n# " + CODES);
        Files.writeString(rules.resolve(NAME + "damaged"), "base = " + CODES);
        Path drills = Files.createDirectories(home.resolve("drills"));
        Files.writeString(
                drills.resolve(NAME + ".drill"), "rules = nes\nsuccess = single\npieces = 2\nabout = " + CODES);
        Files.writeString(drills.resolve(NAME + "damaged"), "queue = " + CODES);
        for (String folder : List.of("replays", "unfinished")) {
            Path games = Files.createDirectories(home.resolve(folder));
            String replay = Recording.start(Setup.of(Rules.named("guideline"), 1))
                    .play(Collections.nCopies(folder.equals("replays") ? 30 : 3, Input.tap(Button.HARD_DROP)))
                    .replay(Map.of("mode", "../../out", "opponent", "/out"))
                    .text();
            Files.writeString(
                    games.resolve(NAME + folder + ".replay"),
                    replay.replace("name = guideline", "name = ../../out" + CODES));
            Files.writeString(
                    games.resolve(NAME + "damaged"),
                    replay.replace("../../out", CODES).replace("seed", CODES));
        }
    }

    private void check(Scene scene) {
        visits.merge(name(scene), 1, Integer::sum);
        // Another frontend may print a scene's texts just as they are.
        assertThat(List.of(scene.view(), scene.hints(), scene.notices()).toString())
                .matches(MonkeyTest::isHarmless);
        assertThat(scene.notices()).noneMatch(notice -> notice.contains(".replay") || notice.contains(".properties"));
        Painter painter = new Painter(1 + random.nextInt(130), 1 + random.nextInt(50), random.nextBoolean());
        Canvas screen = painter.paint(scene).orElseGet(() -> painter.tooSmall(scene));
        assertThat(screen.toString().lines())
                .hasSize(painter.rows())
                .allMatch(line -> TextWidth.width(line) <= painter.columns() && isHarmless(line));
    }

    private static void checkFiles(Path folder, Path home) throws IOException {
        try (Stream<Path> walk = Files.walk(folder)) {
            List<Path> files = walk.filter(Files::isRegularFile).toList();
            assertThat(files).allMatch(file -> file.startsWith(home));
            List<Path> games = files.stream()
                    .filter(file -> file.toString().endsWith(".replay"))
                    .filter(file -> !file.startsWith(home.resolve("replay-names")))
                    .toList();
            assertThat(games).hasSizeGreaterThan(2);
            for (Path game : games) {
                Replay replay = Replay.parse(Files.readString(game));
                assertThat(replay.verify().pieces()).isEqualTo(replay.landings().size());
            }
        }
    }

    private static boolean isHarmless(String text) {
        return text.codePoints().allMatch(SafeText::isPrintable);
    }

    /** Tells screens apart in any language: a menu by the key of its title's text. */
    private static String name(Scene scene) {
        if (scene.view() instanceof GameView game) {
            Well well = game.wells().get(0);
            String kind = game.wells().size() > 1 ? "match" : "game";
            if (game.toolbox().isPresent()) {
                return "editor";
            } else if (game.chart().isPresent()) {
                return "review";
            } else if (game.dialog().isPresent() || game.timeline().isPresent()) {
                return (game.dialog().isPresent() ? "paused " : "replayed ") + kind;
            } else if (well.tiles().stream().anyMatch(tile -> tile.kind() == Tile.Kind.ADVICE)) {
                return "advice";
            }
            return scene.hints().stream()
                            .anyMatch(hint -> hint.action().equals(scene.texts().get("watch.pace")))
                    ? "watched"
                    : kind;
        } else if (scene.view() instanceof MenuView menu) {
            return menu.prompt().isPresent()
                    ? "poster"
                    : MENUS.stream()
                            .filter(key -> menu.title().startsWith(scene.texts().get(key)))
                            .findFirst()
                            .orElse(menu.title());
        }
        return "results";
    }

    /** Now and then drops enough pieces to end a game. */
    private List<Gesture> gestures() {
        return random.nextInt(30) == 0 ? Collections.nCopies(15, new Gesture.Tap(Key.SPACE)) : List.of(gesture());
    }

    private Gesture gesture() {
        Key key = KEYS.get(random.nextInt(KEYS.size()));
        return switch (random.nextInt(40)) {
            case 0 -> new Gesture.Away();
            case 1 -> new Gesture.Seek(random.nextDouble());
            case 2 -> new Gesture.Paste(random.nextBoolean() ? "XXXX..XXXX" : "../../out" + CODES);
            case 14, 15 ->
                new Gesture.Paint(
                        random.nextInt(14) - 2, random.nextInt(26) - 2, random.nextInt(4) == 0, random.nextBoolean());
            case 3, 4, 5 -> new Gesture.Click(random.nextInt(22) - 1, random.nextInt(3) - 1);
            case 6, 7, 8 -> new Gesture.Press(key);
            case 9, 10, 11, 12, 13 -> new Gesture.Release(key);
            default -> new Gesture.Tap(key);
        };
    }
}
