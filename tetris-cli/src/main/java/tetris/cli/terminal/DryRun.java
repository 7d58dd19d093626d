package tetris.cli.terminal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import tetris.cli.draw.Painter;
import tetris.core.Setup;
import tetris.core.rules.Rules;
import tetris.core.text.Line;
import tetris.frontend.App;
import tetris.frontend.Home;
import tetris.frontend.Launch;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/** Plays a little on a screen that nobody sees, so that the real game is quick from its start. */
public final class DryRun {
    private static final long FRAME = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int FRAMES = 400;

    private DryRun() {}

    /** Loads the classes that a real game will need, and leaves a game in a home. */
    public static void play(Home home) throws IOException {
        World real = World.of(Device.TERMINAL);
        World world = world(real, home, real.disk());
        playUnseen(world, "Enter Left Up C Down Right Space");
        Terminal terminal = Tty.builder()
                .streams(
                        new ByteArrayInputStream("\033[B\033[A\r\033[D\3".getBytes(StandardCharsets.UTF_8)),
                        OutputStream.nullOutputStream())
                .type("xterm-256color")
                .size(new Size(80, 24))
                .build();
        new TerminalGame(terminal, world, Launch.TITLE).play();
    }

    /**
     * Moves a piece about, storing nothing, until the JVM has compiled the way from a key to the
     * screen. That halves the time that a player's first few hundred keys take.
     */
    static void warmUp(World real) {
        playUnseen(world(real, real.home(), dropped -> {}), "Left Right");
    }

    private static World world(World real, Home home, Executor disk) {
        return new World(real.device(), home, real.language(), real.calendar(), real.seeds(), disk, real.thinker());
    }

    /** Its clock is made up, so that the countdown and the game take no real time. */
    private static void playUnseen(World world, String keyNames) {
        String rules = Rules.names().get(0);
        Plan plan = new Plan(rules, Mode.MARATHON, Setup.of(Rules.named(rules), 0), false);
        App app = new App(world, new Launch(new Launch.Play(plan), Optional.empty(), Optional.empty()), 0);
        Painter painter = new Painter(80, 24, true);
        Display display = new Display(ColourDepth.CUBE);
        List<String> keys = Line.words(keyNames);
        for (int frame = 0; frame < FRAMES; frame++) {
            app.send(new Gesture.Tap(Key.named(keys.get(frame % keys.size())).orElseThrow()), frame * FRAME);
            app.scene(frame * FRAME).flatMap(painter::paint).ifPresent(canvas -> display.update(canvas, false));
        }
    }
}
