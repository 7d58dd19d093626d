package tetris.frontend.options;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.frontend.Launch;
import tetris.frontend.play.Plan;

/** The options of {@code play}, in every frontend. */
public final class PlayOptions {
    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private DisplayOptions display = new DisplayOptions();

    @Option(names = "--gravity", description = "Keep gravity in practice.")
    private boolean gravity;

    /** Makes the options at their defaults. */
    public PlayOptions() {}

    /** Returns a launch straight into the game. */
    public Launch launch() {
        Plan plan = game.plan();
        boolean falls = gravity
                || plan.setup().gravity()
                || Plan.needsGravity(plan.setup().rules());
        return display.launch(new Launch.Play(
                new Plan(plan.source(), plan.mode(), plan.setup().withGravity(falls), plan.seeded())));
    }
}
