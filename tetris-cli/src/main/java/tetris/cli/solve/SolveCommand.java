package tetris.cli.solve;

import picocli.CommandLine.Command;

/** The {@code tetris solve} command, which only groups the three searches. */
@Command(
        name = "solve",
        description = "Find perfect clears, and the queues that can build a setup.",
        subcommands = {PercentCommand.class, PathCommand.class, CoverCommand.class})
public final class SolveCommand {
    private SolveCommand() {}
}
