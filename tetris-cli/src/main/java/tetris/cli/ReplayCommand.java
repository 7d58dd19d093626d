package tetris.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.cli.terminal.TerminalGame;
import tetris.core.GameState;
import tetris.core.format.Replay;
import tetris.frontend.Launch;
import tetris.frontend.options.DisplayOptions;
import tetris.frontend.play.Tags;
import tetris.frontend.store.TextFiles;

@Command(
        name = "replay",
        description = "Watch or check a stored game.",
        subcommands = {ReplayCommand.Watch.class, ReplayCommand.Verify.class})
final class ReplayCommand {
    /** The replay that a command is given. */
    static final class File {
        @Parameters(paramLabel = "FILE", description = "A replay.")
        private Path path = Path.of("");

        Replay read() {
            return TextFiles.parse(path, Replay.MAX_LENGTH, text -> {
                Replay replay = Replay.parse(text);
                Tags.of(replay.summary());
                return replay;
            });
        }
    }

    @Command(name = "watch", description = "Play a replay back.")
    static final class Watch implements Callable<Integer> {
        @Mixin
        private DisplayOptions display = new DisplayOptions();

        @Mixin
        private File file = new File();

        @Override
        public Integer call() throws IOException {
            return TerminalGame.run(display.launch(new Launch.Watch(file.read())));
        }
    }

    @Command(
            name = "verify",
            description = "Play a replay's inputs again, check its result, and print the final state.")
    static final class Verify extends Subcommand {
        @Option(names = "--json", description = "Print the state as JSON.")
        private boolean json;

        @Mixin
        private File file = new File();

        @Override
        public Integer call() {
            try {
                GameState state = file.read().verify();
                out().println(json ? StateJson.of(state) : state);
                return 0;
            } catch (Replay.Mismatch mismatch) {
                throw new IllegalStateException(file.path + ": " + mismatch.getMessage(), mismatch);
            }
        }
    }
}
