package tetris.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = {"Print a completion script for bash and zsh.", "To use it: source <(tetris completion)"})
final class CompletionCommand extends Subcommand {
    @Override
    public Integer call() {
        out().print(AutoComplete.bash("tetris", Main.commandLine()));
        return 0;
    }
}
