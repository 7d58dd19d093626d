package tetris.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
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

/**
 * The training run for class data sharing: it loads the classes that a start needs, which the launchers then archive.
 */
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
            "solve percent -p TILJSZO,[TI]!,*p2 --threads 2",
            "solve path -p I,*p4 --json -t v115@9gC8EeE8DeF8CeG8DeC8JeAgH",
            "replay verify ."
        }) {
            Main.run(nowhere, nowhere, command.split(" ", -1));
        }
        importMatch(Path.of(args[0]).resolve("import"), nowhere);
        World real = World.of(Device.TERMINAL);
        Home home = Home.in(Path.of(args[0]));
        World world = new World(
                real.device(), home, real.language(), real.calendar(), real.seeds(), real.disk(), real.thinker());
        playAndLeave(world);
        // Down, Up, Enter to continue that game, Left and Ctrl-C.
        TerminalGame.runScript(world, "\033[B\033[A\r\033[D\3");
        System.exit(0);
    }

    private static void importMatch(Path folder, PrintWriter nowhere) throws IOException {
        String game = """
                {"username": "a", "alive": true, "replay": {"frames": 99, "options": {"version": 19, "seed": 1},
                "results": {"stats": {"piecesplaced": 1, "lines": 0, "garbage": {"attack": 0, "sent": 0, "cleared": 0}}},
                "events": [{"frame": 1, "type": "keydown", "data": {"key": "moveLeft", "subframe": 0.5}},
                {"frame": 2, "data": {"type": "interaction", "data": {"type": "garbage", "amt": 1}}},
                {"frame": 3, "data": {"type": "interaction_confirm", "data": {"type": "garbage"}}},
                {"frame": 50, "type": "keydown", "data": {"key": "hardDrop"}}]}}""";
        Path file = Files.createDirectories(folder).resolve("match.ttrm");
        Files.writeString(file, "{\"replay\": {\"rounds\": [[" + game + "," + game + "]]}}");
        Main.run(nowhere, nowhere, "replay", "import", file.toString(), "--to", folder.toString());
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
