package tetris.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import tetris.cli.terminal.DryRun;

/** Uses the common paths once, with no terminal, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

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
        DryRun.play();
        System.exit(0);
    }
}
