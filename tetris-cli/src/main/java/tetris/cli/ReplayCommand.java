package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.cli.terminal.TerminalGame;
import tetris.core.GameState;
import tetris.core.format.Replay;
import tetris.frontend.Launch;
import tetris.frontend.options.Commands;
import tetris.frontend.options.DisplayOptions;

@Command(
        name = "replay",
        description = "Watch, check or review a stored game, or import one from TETR.IO.",
        subcommands = {ReplayCommand.Watch.class, ReplayCommand.Verify.class, ReviewCommand.class, ImportCommand.class})
final class ReplayCommand {
    private static final String FILE = "A replay, or a TETR.IO file. A - reads it from standard input.";

    @Command(name = "watch", description = "Play a replay back.")
    static final class Watch extends Subcommand {
        @Mixin
        private DisplayOptions display = new DisplayOptions();

        @Mixin
        private ReplayFiles files = new ReplayFiles();

        @Parameters(paramLabel = "FILE", description = FILE)
        private Path file = Path.of("");

        @Override
        public Integer call() {
            return TerminalGame.run(() -> display.launch(new Launch.Watch(firstRound())));
        }

        private Replay firstRound() {
            List<Replay> rounds = files.read(file, err()).replays();
            if (rounds.size() > 1) {
                Commands.complain(err(), "showing the first of " + rounds.size() + " rounds; --round N shows another");
            }
            return rounds.get(0);
        }
    }

    @Command(
            name = "verify",
            description = "Play a replay's inputs again, check its result, and print the final state.")
    static final class Verify extends Subcommand {
        @Option(names = "--json", description = "Print the state as JSON.")
        private boolean json;

        @Mixin
        private ReplayFiles files = new ReplayFiles();

        @Parameters(paramLabel = "FILE", description = FILE)
        private Path file = Path.of("");

        @Override
        public Integer call() {
            ReplayFiles.Rounds read = files.read(file, err());
            List<Replay> rounds = read.replays();
            try {
                out().println(
                                json
                                        ? json(rounds)
                                        : rounds.stream().map(Verify::text).collect(Collectors.joining("\n\n")));
                return read.complete() ? 0 : 1;
            } catch (Replay.Mismatch mismatch) {
                throw new IllegalStateException(file + ": " + mismatch.getMessage(), mismatch);
            }
        }

        private static String text(Replay replay) {
            return replay.verify()
                    + replay.opponent()
                            .map(other -> "\n\nopponent\n" + other.verify())
                            .orElse("");
        }

        private static JsonObject json(List<Replay> rounds) {
            if (rounds.size() == 1) {
                return json(rounds.get(0));
            }
            JsonArray all = new JsonArray();
            rounds.forEach(round -> all.add(json(round)));
            JsonObject root = new JsonObject();
            root.add("rounds", all);
            return root;
        }

        private static JsonObject json(Replay replay) {
            GameState state = replay.verify();
            return replay.opponent()
                    .map(other -> StateJson.ofMatch(state, other.verify(), replay.winner()))
                    .orElseGet(() -> StateJson.of(state));
        }
    }
}
