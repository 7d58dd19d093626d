package tetris.frontend.options;

import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.core.Setup;
import tetris.core.text.Names;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.World;

/** The options that say which game is played. */
public final class GameOptions {
    @Mixin
    private FieldOptions field = new FieldOptions();

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            completionCandidates = Choices.Modes.class,
            description = "marathon (default), sprint, ultra, dig, practice or, in play, versus.")
    private Optional<String> mode = Optional.empty();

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

    /** Returns the game for one player that the options ask for, in which practice has no gravity. */
    public Plan plan() {
        Plan plan = plan(Mode.MARATHON);
        if (plan.mode() == Mode.VERSUS) {
            throw new IllegalArgumentException("mode: versus is played in real time; use 'tetris play --mode versus'");
        }
        return plan;
    }

    /** Returns the game that the options ask for, in a given mode unless they name another. */
    Plan plan(Mode defaultMode) {
        Setup start = field.setup(seed.orElseGet(World::freshSeed));
        Mode chosen = mode.map(GameOptions::mode).orElse(defaultMode);

        Setup setup = start.withGoal(chosen.goal(lines.orElse(chosen.lengths().get(0))))
                .withLevel(level.orElse(start.level()))
                .withQueue(queue)
                .withGravity(chosen != Mode.PRACTICE);
        return new Plan(field.anchoredRules(), chosen, setup, seed.isPresent());
    }

    private static Mode mode(String typed) {
        return Names.constant(Mode.class, typed).orElseThrow(() -> Choices.refusal("mode", typed, new Choices.Modes()));
    }
}
