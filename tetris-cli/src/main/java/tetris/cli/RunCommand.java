package tetris.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Tetris;
import tetris.core.format.InputWords;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.TickRate;
import tetris.frontend.Plan;
import tetris.frontend.options.GameOptions;
import tetris.frontend.play.Tags;
import tetris.frontend.store.TextFiles;

@Command(name = "run", description = "Play inputs without a terminal, and print the final state.")
final class RunCommand extends Subcommand {
    @Mixin
    private GameOptions game = new GameOptions();

    @Option(names = "--json", description = "Print the state as JSON.")
    private boolean json;

    @Option(names = "--save", paramLabel = "FILE", description = "Also write the game as a replay.")
    private Optional<Path> save = Optional.empty();

    @Parameters(
            paramLabel = "INPUT",
            description = {
                "Taps: left right cw ccw 180 soft hard hold.",
                "Also press:left, release:left, wait:500ms, wait:3f, garbage:4.",
                "A - reads inputs from standard input."
            })
    private List<String> words = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        Plan plan = game.plan();
        List<Input> inputs = inputs(plan.setup().rules().timing().rate());
        GameState state =
                save.isPresent() ? record(plan, inputs, save.get()) : Tetris.play(Tetris.start(plan.setup()), inputs);
        out().println(json ? StateJson.of(state) : state);
        return 0;
    }

    private List<Input> inputs(TickRate rate) {
        List<Input> inputs = new ArrayList<>();
        for (String word : words) {
            inputs.addAll(InputWords.parse(word.equals("-") ? standardInput(Replay.MAX_LENGTH) : word, rate));
        }
        return inputs;
    }

    private static GameState record(Plan plan, List<Input> inputs, Path file) throws IOException {
        Recording recording = Recording.start(plan.setup()).play(inputs);
        try {
            TextFiles.write(
                    file,
                    recording
                            .replay(new Tags(plan.mode(), Instant.now(), false).asMap())
                            .text());
        } catch (IOException e) {
            throw new IOException("cannot save " + file + ": " + TextFiles.cause(e), e);
        }
        return recording.state();
    }
}
