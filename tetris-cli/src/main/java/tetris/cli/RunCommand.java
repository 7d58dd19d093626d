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
import tetris.core.format.PositionText;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.TickRate;
import tetris.frontend.Plan;
import tetris.frontend.files.TextFiles;
import tetris.frontend.options.GameOptions;
import tetris.frontend.session.Tags;

@Command(name = "run", description = "Play inputs without a terminal, and print the final state.")
final class RunCommand extends Subcommand {
    @Mixin
    private GameOptions game = new GameOptions();

    @Option(names = "--json", description = "Print the state as JSON.")
    private boolean json;

    @Option(names = "--print-position", description = "Print the state as one line that --position takes.")
    private boolean printsPosition;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description =
                    "Also write the game as a replay, over an old replay but no other file. A - prints it in place of the state.")
    private Optional<Path> save = Optional.empty();

    @Parameters(
            paramLabel = "INPUT",
            description = {
                "Taps: left right cw ccw 180 soft hard hold.",
                "Also press:left, release:left, slide:left, wait:500ms, wait:3f, garbage:4, garbage:4@3.",
                "A - reads inputs from standard input."
            })
    private List<String> words = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        boolean printsReplay = save.filter(file -> file.toString().equals("-")).isPresent();
        if (json && printsPosition) {
            throw new IllegalArgumentException("--json and --print-position each print the state; choose one");
        } else if (printsReplay && (json || printsPosition)) {
            throw new IllegalArgumentException("--save - prints the replay in place of the state; leave out "
                    + (json ? "--json" : "--print-position"));
        }
        if (save.isPresent() && !printsReplay) {
            checkReplaceable(save.get());
        }
        Plan plan = game.plan();
        List<List<Input>> scripts = scripts(plan.setup().rules().timing().rate());
        if (save.isEmpty()) {
            GameState state = Tetris.start(plan.setup());
            for (List<Input> script : scripts) {
                state = Tetris.play(state, script);
            }
            print(state);
            return 0;
        }
        Recording recording = record(plan, scripts);
        String replay = recording
                .replay(new Tags(plan.mode(), Instant.now(), false).asMap())
                .text();
        if (printsReplay) {
            out().print(replay);
        } else {
            write(save.get(), replay);
            print(recording.state());
        }
        return 0;
    }

    /** Returns the inputs of each argument. They are not joined, since standard input may bring millions. */
    private List<List<Input>> scripts(TickRate rate) {
        return words.stream()
                .map(word -> InputWords.parse(word.equals("-") ? standardInput(InputWords.MAX_LENGTH) : word, rate))
                .toList();
    }

    private static Recording record(Plan plan, List<List<Input>> scripts) {
        Recording recording = Recording.start(plan.setup());
        for (List<Input> script : scripts) {
            for (Input input : script) {
                if (recording.isFull() && !recording.state().isOver()) {
                    throw new IllegalArgumentException("the game is too long to save; a replay stays below "
                            + Replay.MAX_INPUTS + " inputs and " + Replay.MAX_PIECES + " pieces");
                }
                recording = recording.step(input);
            }
        }
        return recording;
    }

    /** Refuses to save over anything but a replay or an empty file. */
    private static void checkReplaceable(Path file) throws IOException {
        try {
            if (TextFiles.wouldReplace(file)) {
                TextFiles.parse(file, Replay.MAX_LENGTH, Replay::parse);
            }
        } catch (IllegalArgumentException notAReplay) {
            throw new IllegalArgumentException(
                    "cannot save " + file + ": it exists and is not a replay; choose another name, or delete it first",
                    notAReplay);
        }
    }

    private void write(Path file, String replay) throws IOException {
        try {
            // Standard output must not be opened again: the state that is printed next would overwrite the replay.
            if (isStandardOutput(file)) {
                out().print(replay);
            } else {
                TextFiles.write(file, replay);
            }
        } catch (IOException e) {
            throw new IOException("cannot save " + file + ": " + TextFiles.cause(e), e);
        }
    }

    private void print(GameState state) {
        if (printsPosition) {
            out().println(PositionText.write(state.snapshot()));
        } else {
            out().println(json ? StateJson.of(state) : state);
        }
    }
}
