package tetris.frontend.options;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import picocli.CommandLine;
import tetris.core.text.Messages;
import tetris.core.text.SafeText;
import tetris.frontend.files.TextFiles;

/**
 * What every command has in common. An error is one line on standard error. The exit status is 2 for an {@link
 * IllegalArgumentException}, which means bad arguments or files, and 1 for anything else that fails.
 */
public final class Commands {
    private Commands() {}

    /**
     * Makes Java take the home folder from {@code $HOME}, as other programs do, and not from the user database. Call it
     * first in {@code main}.
     */
    public static void followHomeVariable() {
        Optional.ofNullable(System.getenv("HOME"))
                .filter(home -> new File(home).isAbsolute())
                .ifPresent(home -> System.setProperty("user.home", home));
    }

    /** Sets up a command line's version, help and error reporting. Add its subcommands first. */
    public static CommandLine configure(CommandLine line) {
        line.getCommandSpec().version(line.getCommandName() + " " + version());
        return line.setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setExecutionStrategy(Commands::execute)
                .setParameterExceptionHandler((mistake, args) ->
                        report(mistake.getCommandLine(), describe(mistake), CommandLine.ExitCode.USAGE))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(command, failure));
    }

    /** Prints a line that may hold users' text as a warning or an error. */
    public static void complain(PrintWriter err, String message) {
        err.println("tetris: " + SafeText.printable(message));
        err.flush();
    }

    /** Refuses the main command's options before a subcommand, where picocli would accept them to no effect. */
    private static int execute(CommandLine.ParseResult parsed) {
        if (parsed.hasSubcommand() && (parsed.hasMatchedOption("--look") || parsed.hasMatchedOption("--lang"))) {
            throw new CommandLine.ParameterException(
                    parsed.commandSpec().commandLine(), "--look and --lang go after the command, if it takes them");
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    /** Returns the version of the program. */
    public static String version() {
        return Optional.ofNullable(Commands.class.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .or(() -> Optional.ofNullable(Commands.class.getPackage().getImplementationVersion()))
                .orElse("(unpackaged)");
    }

    private static String describe(CommandLine.ParameterException mistake) {
        String hint = "see '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
        if (mistake instanceof CommandLine.UnmatchedArgumentException unmatched) {
            Set<String> commands = mistake.getCommandLine().getSubcommands().keySet();
            if (!unmatched.isUnknownOption() && !commands.isEmpty()) {
                return Messages.unknown("command", unmatched.getUnmatched().get(0), commands);
            }
            List<String> near = unmatched.getSuggestions();
            hint = near.isEmpty() ? hint : "did you mean '" + near.get(0) + "'?";
        }
        String cause = String.valueOf(mistake.getMessage())
                .replaceFirst("^Unmatched arguments? (at|from) index \\d+", "Unknown argument")
                .replaceFirst("is not an? (int|long)$", "is not a whole number, or is far too large");
        return cause + "; " + hint;
    }

    private static int report(CommandLine command, Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return report(command, failure.getCause());
        }
        boolean refused = failure instanceof IllegalArgumentException;
        boolean expected = refused
                || failure instanceof IllegalStateException
                || failure instanceof IOException
                || failure instanceof OutOfMemoryError;
        return report(
                command,
                expected ? TextFiles.cause(failure) : "internal error: " + failure,
                refused ? CommandLine.ExitCode.USAGE : CommandLine.ExitCode.SOFTWARE);
    }

    private static int report(CommandLine command, String message, int status) {
        complain(command.getErr(), message);
        return status;
    }
}
