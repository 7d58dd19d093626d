package tetris.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import tetris.cli.draw.Painter;
import tetris.cli.terminal.TerminalGame;
import tetris.frontend.App;
import tetris.frontend.Home;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/** The training run for class data sharing: it loads the classes of a usual start, which the launchers then archive. */
public final class CdsTraining {
    private CdsTraining() {}

    /** Takes a folder to use in the place of the player's. */
    public static void main(String[] args) throws IOException {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        for (String command : new String[] {
            "--version",
            "--help",
            "rules",
            "run --json left hard wait:1s",
            "run --rules nes",
            "play --seed 1",
            "replay verify ."
        }) {
            Main.run(nowhere, nowhere, command.split(" ", -1));
        }
        World real = World.of(Device.TERMINAL);
        Home home = Home.in(Path.of(args[0]));
        World world = new World(
                real.device(), home, real.language(), real.calendar(), real.seeds(), real.disk(), real.thinker());
        playAndLeave(world);
        // Down, Up, Enter to continue that game, Left and Ctrl-C.
        TerminalGame.runScript(world, "\033[B\033[A\r\033[D\3");
        System.exit(0);
    }

    /** Plays a few pieces on a made-up clock, so that the countdown takes no real time. */
    private static void playAndLeave(World world) {
        long now = 0;
        App app = new App(world, Launch.TITLE, now);
        Painter painter = new Painter(80, 24, true);
        for (Key key : List.of(Key.ENTER, Key.LEFT, Key.UP, Key.of('c'), Key.DOWN, Key.RIGHT, Key.SPACE, Key.SPACE)) {
            app.send(new Gesture.Tap(key), now);
            app.scene(now).ifPresent(painter::paint);
            now += TimeUnit.SECONDS.toNanos(1);
        }
        app.close(now);
    }
}
