package tetris.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code tetris completion} command. */
@Command(
        name = "completion",
        description = {"Print a completion script for bash and zsh.", "To use it: source <(tetris completion)"})
public final class CompletionCommand extends Subcommand {
    CompletionCommand() {}

    /** Returns a command's script. It falls back on file names, which {@code --rules} and {@code --board} take. */
    public static String script(CommandLine command) {
        return AutoComplete.bash(command.getCommandName(), command).replace("compopt +o default", "compopt -o default");
    }

    @Override
    public Integer call() {
        out().print(script(Main.commandLine()));
        return 0;
    }
}
