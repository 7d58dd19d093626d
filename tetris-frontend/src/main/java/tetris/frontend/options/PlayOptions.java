package tetris.frontend.options;

import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.core.bot.Difficulty;
import tetris.frontend.Launch;
import tetris.frontend.Plan;

/** The options of {@code play}, in every frontend. */
public final class PlayOptions {
    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private DisplayOptions display = new DisplayOptions();

    @Option(names = "--gravity", description = "Keep gravity in practice.")
    private boolean gravity;

    @Option(
            names = "--opponent",
            paramLabel = "LEVEL",
            completionCandidates = Choices.Opponents.class,
            description = "The bot in versus: beginner, easy (default), medium, hard or brutal.")
    private Optional<String> opponent = Optional.empty();

    @Option(names = "--watch", description = "Watch the bot play the game.")
    private boolean watch;

    /** Makes the options at their defaults. */
    public PlayOptions() {}

    /** Returns a launch straight into the game. */
    public Launch launch() {
        Plan plan = game.anyPlan();
        Optional<Difficulty> level = opponent.map(typed -> GameOptions.constant(Difficulty.class, "opponent", typed));
        if (level.isPresent() && plan.opponent().isEmpty()) {
            throw new IllegalArgumentException("opponent: only '--mode versus' has one");
        }
        boolean falls =
                gravity || plan.setup().gravity() || plan.setup().rules().needsGravity();
        return display.launch(new Launch.Play(
                new Plan(plan.source(), plan.mode(), plan.setup().withGravity(falls), plan.seeded(), level, watch)));
    }
}
