package tetris.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import picocli.CommandLine;
import tetris.core.text.Line;
import tetris.frontend.App;
import tetris.frontend.Home;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.options.PlayOptions;
import tetris.frontend.text.Language;
import tetris.frontend.view.Scene;

/** The kit on a made-up clock, as a source of scenes to draw. */
public final class Sitting {
    private final App app;
    private long now;

    /** Opens the title menu, or with options a game as {@code tetris play} does. */
    public Sitting(Path home, Language language, String options) {
        app = new App(
                new World(
                        Device.TERMINAL,
                        Home.in(home),
                        language,
                        () -> Instant.EPOCH,
                        () -> 1,
                        Runnable::run,
                        Runnable::run),
                launch(options),
                0);
    }

    static Launch launch(String options) {
        return options.isEmpty()
                ? Launch.TITLE
                : CommandLine.populateCommand(
                                new PlayOptions(), Line.words(options).toArray(String[]::new))
                        .launch();
    }

    /** Takes key names to tap, and seconds to wait such as {@code 2s}. */
    public Sitting play(String script) {
        for (String word : Line.words(script)) {
            if (word.matches("\\d+s")) {
                for (int tenths = 10 * Integer.parseInt(word.replace("s", "")); tenths > 0; tenths--) {
                    now += 100_000_000;
                    assertThat(app.scene(now)).isPresent();
                }
            } else {
                app.send(new Gesture.Tap(Key.named(word).orElseThrow()), now);
            }
        }
        return this;
    }

    public Scene scene() {
        return app.scene(now).orElseThrow();
    }

    public Canvas paint(int columns, int rows) {
        return new Painter(columns, rows, true).paint(scene()).orElseThrow();
    }
}
