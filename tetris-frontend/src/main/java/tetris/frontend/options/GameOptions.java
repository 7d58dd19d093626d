package tetris.frontend.options;

import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.text.Names;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.World;
import tetris.frontend.store.QueueText;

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

    @Option(
            names = "--queue",
            paramLabel = "PIECES",
            description = "Pieces that come first, such as IOTLJSZ, or a pattern such as [ILO]p3,*p7.")
    private Optional<String> queue = Optional.empty();

    @Option(names = "--hold", paramLabel = "PIECE", description = "Start with this piece in hold.")
    private Optional<String> hold = Optional.empty();

    @Option(names = "--combo", paramLabel = "N", description = "Start after N clearing pieces in a row.")
    private Optional<Integer> combo = Optional.empty();

    @Option(names = "--back-to-back", paramLabel = "N", description = "Start after N difficult clears in a row.")
    private Optional<Integer> backToBack = Optional.empty();

    @Option(names = "--bag", paramLabel = "PIECES", description = "What is left in the bag once the queue is spent.")
    private Optional<String> bag = Optional.empty();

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

    Optional<Long> seed() {
        return seed;
    }

    /** Returns the game that the options ask for, in the default mode unless they name another. */
    public Plan plan(Mode defaultMode) {
        Setup start = withPositionOptions(field.setup(seed.orElseGet(World::freshSeed), queue.isEmpty()));
        Mode chosen = mode.map(GameOptions::mode).orElse(defaultMode);

        Setup setup = start.withGoal(chosen.goal(lines.orElse(chosen.lengths().get(0))))
                .withLevel(level.orElse(start.level()))
                .withGravity(chosen != Mode.PRACTICE);
        if (chosen == Mode.DIG && !setup.start().garbage().isEmpty()) {
            throw new IllegalArgumentException("position: a dig takes no waiting garbage");
        }
        Plan plan = new Plan(field.anchoredRules(), chosen, setup, seed.isPresent());
        plan = queue.isPresent() ? QueueText.applyTo(plan, queue.get()) : plan;
        if (plan.pattern().isPresent() && bag.isPresent()) {
            throw new IllegalArgumentException("bag: a pattern in --queue decides what is left in it");
        }
        return plan;
    }

    /** Each of these options replaces its part of a position. */
    private Setup withPositionOptions(Setup setup) {
        Snapshot given = setup.start();
        return setup.withHold(hold.orElse(given.hold()))
                .withCombo(combo.orElse(given.combo()))
                .withBackToBack(backToBack.orElse(given.backToBack()))
                .withBag(bag.orElse(given.bag()));
    }

    private static Mode mode(String typed) {
        return Names.constant(Mode.class, typed).orElseThrow(() -> Choices.refusal("mode", typed, new Choices.Modes()));
    }
}
