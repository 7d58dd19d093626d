package tetris.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.format.Replay;
import tetris.core.text.Words;
import tetris.frontend.App;
import tetris.frontend.Home;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.text.Language;
import tetris.frontend.view.Scene;

/** Random gestures through every screen, at random sizes. {@code -Dmonkey.gestures=N} makes a longer run of it. */
class MonkeyTest {
    private static final List<Key> KEYS = Words.split(
                    "Left Left Right Right Up Down Down Down Space Space Space Space Enter Enter Esc"
                            + " Z X C A P R U Y H V F D Q 1 2 3 [ ] , . End Home PageDown Delete Shift Я")
            .stream()
            .map(name -> Key.named(name).orElseThrow())
            .toList();

    private final Random random = new Random(Long.getLong("monkey.seed", 1));
    private long now;

    @Test
    void nothingCrashesAndEveryGameThatIsKeptVerifies(@TempDir Path home) throws IOException {
        World world = new World(
                Device.TERMINAL,
                Home.in(home),
                Language.ENGLISH,
                () -> Instant.EPOCH.plusNanos(now),
                random::nextInt,
                Runnable::run,
                Runnable::run);
        App app = new App(world, Launch.TITLE, now);
        for (int left = Integer.getInteger("monkey.gestures", 3000); left > 0; left--) {
            app.send(gesture(), now += random.nextInt(400) * 1_000_000L);
            Optional<Scene> scene = app.scene(now);
            if (scene.isPresent()) {
                Painter painter = new Painter(1 + random.nextInt(130), 1 + random.nextInt(50), random.nextBoolean());
                Canvas screen = painter.paint(scene.get()).orElseGet(() -> painter.tooSmall(scene.get()));
                assertThat(screen.toString().lines())
                        .hasSize(painter.rows())
                        .allMatch(line -> Columns.width(line) <= painter.columns());
                assertThat(scene.get().notices()).noneMatch(notice -> notice.contains(home.toString()));
            } else {
                app.close(now);
                app = new App(world, Launch.TITLE, now);
            }
        }
        app.close(now);
        try (Stream<Path> files = Files.walk(home)) {
            List<Path> games =
                    files.filter(file -> file.toString().endsWith(".replay")).toList();
            assertThat(games).isNotEmpty();
            for (Path game : games) {
                Replay replay = Replay.parse(Files.readString(game));
                assertThat(replay.verify().pieces()).isEqualTo(replay.landings().size());
            }
        }
    }

    private Gesture gesture() {
        Key key = KEYS.get(random.nextInt(KEYS.size()));
        return switch (random.nextInt(40)) {
            case 0 -> new Gesture.Away();
            case 1 -> new Gesture.Seek(random.nextDouble());
            case 2 -> new Gesture.Paste("XXXX..XXXX");
            case 3, 4, 5 -> new Gesture.Click(random.nextInt(22) - 1, random.nextInt(3) - 1);
            case 6, 7, 8 -> new Gesture.Press(key);
            case 9, 10, 11, 12, 13 -> new Gesture.Release(key);
            default -> new Gesture.Tap(key);
        };
    }
}
