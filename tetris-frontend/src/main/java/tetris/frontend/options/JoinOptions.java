package tetris.frontend.options;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.frontend.Launch;
import tetris.frontend.net.Addresses;
import tetris.frontend.net.Code;

/** The options of {@code join}, in every frontend. */
public final class JoinOptions {
    /** What the command does, for its help. */
    public static final String DESCRIPTION = "Join a match that somebody hosts.";

    static final String NAME_HELP = "What the other player sees you as (default: your name in the settings).";

    @Parameters(paramLabel = "HOST:PORT", description = "The address that the host's screen shows.")
    private String address = "";

    @Option(names = "--code", paramLabel = "CODE", required = true, description = "The code that it shows.")
    private String code = "";

    @Option(names = "--name", paramLabel = "NAME", description = NAME_HELP)
    private String name = "";

    @Mixin
    private DisplayOptions display = new DisplayOptions();

    /** Makes the options at their defaults. */
    public JoinOptions() {}

    /** Returns a launch that calls the host. */
    public Launch launch() {
        return display.launch(new Launch.Join(Addresses.text(Addresses.parse(address)), new Code(code).text(), name));
    }
}
