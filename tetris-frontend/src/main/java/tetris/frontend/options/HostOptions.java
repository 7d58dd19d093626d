package tetris.frontend.options;

import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.frontend.Launch;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.net.Addresses;
import tetris.frontend.net.Code;

/** The options of {@code host}, in every frontend. */
public final class HostOptions {
    /** What the command does, for its help. */
    public static final String DESCRIPTION = "Host a match over a network, for one guest who has the code.";

    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private DisplayOptions display = new DisplayOptions();

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "Listen on this address only (default: on all).")
    private String bind = Addresses.ALL;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to listen on, or 0 for any free one (default: " + Addresses.DEFAULT_PORT + ").")
    private int port = Addresses.DEFAULT_PORT;

    @Option(names = "--code", paramLabel = "CODE", description = "What the guest must give (default: a random code).")
    private Optional<String> code = Optional.empty();

    @Option(names = "--first-to", paramLabel = "N", description = "How many rounds win a match (default: 1).")
    private int firstTo = 1;

    @Option(names = "--name", paramLabel = "NAME", description = JoinOptions.NAME_HELP)
    private String name = "";

    /** Makes the options at their defaults. */
    public HostOptions() {}

    /** Returns a launch that waits for the guest. */
    public Launch launch() {
        Plan plan = game.plan(Mode.VERSUS);
        if (plan.mode() != Mode.VERSUS) {
            throw new IllegalArgumentException("mode: a match over a network is always versus");
        }
        Plan match = plan.withParticipants(plan.participants(), firstTo);
        return display.launch(new Launch.Host(
                match, bind.strip(), Addresses.port(port), code.map(typed -> new Code(typed).text()), name));
    }
}
