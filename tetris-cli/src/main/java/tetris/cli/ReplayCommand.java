package tetris.cli;

import java.nio.file.Path;
import java.util.Optional;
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
import tetris.frontend.session.Tags;
import tetris.frontend.store.TextFiles;

@Command(
        name = "replay",
        description = "Watch, check or review a stored game.",
        subcommands = {ReplayCommand.Watch.class, ReplayCommand.Verify.class, ReviewCommand.class})
final class ReplayCommand {
    /** The replay that a command is given. */
    static final class File {
        @Parameters(paramLabel = "FILE", description = "A replay. A - reads it from standard input.")
        private Path path = Path.of("");

        Replay read() {
            return read(path);
        }

        static Replay read(Path path) {
            return path.toString().equals("-")
                    ? parse(Subcommand.standardInput(Replay.MAX_LENGTH))
                    : TextFiles.parse(path, Replay.MAX_LENGTH, File::parse);
        }

        private static Replay parse(String text) {
            Replay replay = Replay.parse(text);
            Tags.of(replay);
            return replay;
        }
    }

    @Command(name = "watch", description = "Play a replay back.")
    static final class Watch implements Callable<Integer> {
        @Mixin
        private DisplayOptions display = new DisplayOptions();

        @Mixin
        private File file = new File();

        @Override
        public Integer call() {
            return TerminalGame.run(() -> display.launch(new Launch.Watch(file.read())));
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
                Replay replay = file.read();
                GameState state = replay.verify();
                Optional<GameState> opponent = replay.opponent().map(Replay::verify);
                if (json) {
                    out().println(opponent.map(other -> StateJson.ofMatch(state, other, replay.winner()))
                            .orElseGet(() -> StateJson.of(state)));
                } else {
                    out().println(state
                            + opponent.map(other -> "\n\nopponent\n" + other).orElse(""));
                }
                return 0;
            } catch (Replay.Mismatch mismatch) {
                throw new IllegalStateException(file.path + ": " + mismatch.getMessage(), mismatch);
            }
        }
    }
}
