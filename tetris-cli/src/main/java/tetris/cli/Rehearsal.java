package tetris.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import tetris.cli.terminal.DryRun;
import tetris.frontend.Home;

/** Uses the common paths once, with no terminal, so that a launcher can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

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
        DryRun.play(Home.in(Path.of(args[0])));
        System.exit(0);
    }
}
