package tetris.frontend.options;

import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.core.Setup;
import tetris.core.text.Messages;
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
    private String mode = Names.of(Mode.MARATHON);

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
        Plan plan = anyPlan();
        if (plan.opponent().isPresent()) {
            throw new IllegalArgumentException("mode: versus is played in real time; use 'tetris play --mode versus'");
        }
        return plan;
    }

    Plan anyPlan() {
        Setup start = field.setup(seed.orElseGet(World::freshSeed));
        Mode chosen = constant(Mode.class, "mode", mode);

        Setup setup = start.withGoal(chosen.goal(lines.orElse(chosen.lengths().get(0))))
                .withLevel(level.orElse(start.level()))
                .withQueue(queue)
                .withGravity(chosen != Mode.PRACTICE);
        return new Plan(field.anchoredRules(), chosen, setup, seed.isPresent());
    }

    /** Returns the constant that an option names, or refuses it with a list of them all. */
    static <E extends Enum<E>> E constant(Class<E> type, String option, String typed) {
        String all = String.join(" ", Choices.words(type.getEnumConstants()));
        return Names.constant(type, typed)
                .orElseThrow(() -> new IllegalArgumentException(Messages.refusal(option, typed, "one of: " + all)));
    }
}
