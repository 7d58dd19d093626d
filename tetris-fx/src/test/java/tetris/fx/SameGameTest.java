package tetris.fx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.cli.terminal.TerminalKeys;
import tetris.core.format.Replay;
import tetris.frontend.App;
import tetris.frontend.Launch;
import tetris.frontend.input.Device;

/** The same timed keys give the same replay, in either frontend and however often the window is drawn. */
class SameGameTest {
    private static final long MILLISECOND = 1_000_000;

    /** Each key as the kitty keyboard protocol sends it; 1 goes in for a press and 3 for a release. */
    private static final Map<KeyCode, String> SEQUENCES = Map.of(
            KeyCode.LEFT, "\033[1;1:%dD",
            KeyCode.RIGHT, "\033[1;1:%dC",
            KeyCode.DOWN, "\033[1;1:%dB",
            KeyCode.Z, "\033[122;1:%du",
            KeyCode.C, "\033[99;1:%du",
            KeyCode.SPACE, "\033[32;1:%du");

    private record Stroke(long time, KeyCode key, boolean down) {}

    @ParameterizedTest
    @CsvSource({"guideline, 30", "guideline, 144", "nes --level 19, 60"})
    void windowAndTerminalRecordTheSameReplay(String rules, int hertz, @TempDir Path window, @TempDir Path terminal)
            throws IOException {
        Launch launch = TestWindow.play("--seed 7 --rules " + rules);
        List<Stroke> strokes = strokes();

        playInWindow(window, launch, strokes, 1000 * MILLISECOND / hertz);
        playInTerminal(terminal, launch, strokes);

        String replay = onlyGame(window);
        assertThat(replay).isEqualTo(onlyGame(terminal));
        assertThat(Replay.parse(replay).verify().pieces()).isGreaterThan(4);
    }

    /** Holds that overlap, some long enough to repeat, at times that fall between frames. */
    private static List<Stroke> strokes() {
        SplittableRandom random = new SplittableRandom(1);
        List<KeyCode> keys =
                List.of(KeyCode.LEFT, KeyCode.Z, KeyCode.SPACE, KeyCode.RIGHT, KeyCode.C, KeyCode.DOWN, KeyCode.SPACE);
        List<Stroke> strokes = new ArrayList<>();
        for (int i = 0; i < 42; i++) {
            long time = (1400 + 110 * i) * MILLISECOND + random.nextLong(50 * MILLISECOND);
            KeyCode key = keys.get(i % keys.size());
            strokes.add(new Stroke(time, key, true));
            strokes.add(new Stroke(time + random.nextLong(20 * MILLISECOND, 270 * MILLISECOND), key, false));
        }
        strokes.sort(Comparator.comparingLong(Stroke::time));
        return strokes;
    }

    private static void playInWindow(Path home, Launch launch, List<Stroke> strokes, long frame) {
        try (TestWindow window = new TestWindow(home, launch)) {
            long now = 0;
            for (Stroke stroke : strokes) {
                while (now < stroke.time) {
                    long next = Math.min(stroke.time, (now / frame + 1) * frame);
                    window.skip(next - now);
                    now = next;
                    if (now % frame == 0) {
                        window.after(0);
                    }
                }
                window.key(stroke.down ? KeyEvent.KEY_PRESSED : KeyEvent.KEY_RELEASED, stroke.key, "");
            }
        }
    }

    private static void playInTerminal(Path home, Launch launch, List<Stroke> strokes) {
        App app = new App(TestWindow.world(Device.TERMINAL, home), launch, 0);
        TerminalKeys keys = new TerminalKeys(app);
        keys.type("\033[?11u", 0);
        strokes.forEach(stroke -> keys.type(SEQUENCES.get(stroke.key).formatted(stroke.down ? 1 : 3), stroke.time));
        app.close(strokes.get(strokes.size() - 1).time);
    }

    private static String onlyGame(Path home) throws IOException {
        List<Path> games = TestWindow.replays(home);
        assertThat(games).hasSize(1);
        return Files.readString(games.get(0));
    }
}
