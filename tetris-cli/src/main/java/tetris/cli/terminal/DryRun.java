package tetris.cli.terminal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import tetris.cli.draw.Painter;
import tetris.frontend.App;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.store.Home;

/** Plays a little on a terminal that nobody sees, with files that are thrown away. */
public final class DryRun {
    private static final long SECOND = 1_000_000_000;

    private DryRun() {}

    public static void play() throws IOException {
        Path folder = Files.createTempDirectory("tetris");
        World real = World.of(Device.TERMINAL);
        World world = new World(
                real.device(),
                Home.in(folder),
                real.language(),
                real.calendar(),
                real.seeds(),
                real.disk(),
                real.thinker());
        playWholeGame(world);
        Terminal terminal = Tty.builder()
                .streams(
                        new ByteArrayInputStream("\033[B\033[A\r\033[D\3".getBytes(StandardCharsets.UTF_8)),
                        OutputStream.nullOutputStream())
                .type("xterm-256color")
                .size(new Size(80, 24))
                .build();
        new TerminalGame(terminal, world, Launch.TITLE).play();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** Its clock is made up, so that the countdown and the game take no real time. */
    private static void playWholeGame(World world) {
        App app = new App(world, Launch.TITLE, 0);
        Painter painter = new Painter(80, 24, true);
        Display display = new Display(ColourDepth.CUBE);
        List<Key> keys = List.of(Key.LEFT, Key.UP, Key.of('c'), Key.DOWN, Key.RIGHT, Key.SPACE);
        app.send(new Gesture.Tap(Key.ENTER), 0);
        for (int i = 0; i < 200; i++) {
            app.send(new Gesture.Tap(keys.get(i % keys.size())), i * SECOND / 4);
            app.scene(i * SECOND / 4).flatMap(painter::paint).ifPresent(canvas -> display.update(canvas, false));
        }
        app.close(60 * SECOND);
    }
}
