package tetris.frontend.options;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.core.Setup;
import tetris.core.text.Words;
import tetris.frontend.World;
import tetris.frontend.play.Mode;
import tetris.frontend.play.Plan;

/** The options that say which game is played. */
public final class GameOptions {
    @Mixin
    private FieldOptions field = new FieldOptions();

    @Option(names = "--mode", paramLabel = "MODE", description = "marathon (default), sprint, ultra, dig or practice.")
    private String mode = Words.of(Mode.MARATHON);

    @Option(
            names = "--lines",
            paramLabel = "N",
            description = "The goal of marathon (default: endless), sprint (40) or dig (10).")
    private Optional<Integer> lines = Optional.empty();

    @Option(names = "--seed", paramLabel = "N", description = "Decides the pieces (default: a new one).")
    private Optional<Long> seed = Optional.empty();

    @Option(names = "--level", paramLabel = "N", description = "The start level.")
    private Optional<Integer> level = Optional.empty();

    @Option(names = "--queue", paramLabel = "PIECES", description = "Pieces that come first, such as IOTLJSZ.")
    private String queue = "";

    /** Makes the options at their defaults. */
    public GameOptions() {}

    /** Returns the game that the options ask for, in which practice has no gravity. */
    public Plan plan() {
        Setup start = field.setup(seed.orElseGet(World::freshSeed));
        Mode chosen = Words.constant(Mode.class, mode)
                .orElseThrow(() -> new IllegalArgumentException(Words.refusal(
                        "mode",
                        mode,
                        "one of: " + Arrays.stream(Mode.values()).map(Words::of).collect(Collectors.joining(" ")))));
        Setup setup = start.withGoal(chosen.goal(lines.orElse(chosen.lengths().get(0))))
                .withLevel(level.orElse(start.level()))
                .withQueue(queue)
                .withGravity(chosen != Mode.PRACTICE);
        return new Plan(field.anchoredRules(), chosen, setup, seed.isPresent());
    }
}
