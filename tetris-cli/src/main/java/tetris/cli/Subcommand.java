package tetris.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import tetris.core.text.Messages;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.TextFiles;
import tetris.frontend.options.Commands;
import tetris.frontend.text.Language;
import tetris.frontend.text.Texts;

/** A command that prints. It refuses bad arguments or files by throwing {@link IllegalArgumentException}. */
public abstract class Subcommand implements Callable<Integer> {
    public static final int MAX_THREADS = 1024;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    protected final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    protected final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Reads all of standard input, up to a number of bytes. */
    static String standardInput(int limit) {
        try {
            return TextFiles.read(System.in, limit);
        } catch (IOException e) {
            throw new IllegalArgumentException("standard input: " + TextFiles.cause(e), e);
        }
    }

    /** Reads and parses a file, or standard input if it is {@code -}, up to a number of bytes. */
    static <T> T parse(Path file, int limit, Function<String, T> parser) {
        return file.toString().equals("-") ? parser.apply(standardInput(limit)) : TextFiles.parse(file, limit, parser);
    }

    /** Returns whether a file is standard output under another name, such as {@code /dev/stdout}. */
    public static boolean isStandardOutput(Path file) throws IOException {
        Path standardOutput = Path.of("/dev/stdout");
        return Files.exists(file) && Files.exists(standardOutput) && Files.isSameFile(file, standardOutput);
    }

    /** Returns the texts of the system's language. */
    final Texts texts() {
        return Texts.of(Language.system(System.getenv()));
    }

    public static void checkCount(String option, long value, long max) {
        if (value < 1 || value > max) {
            throw new IllegalArgumentException(Messages.refusal(option, value, "1 to " + max));
        }
    }

    final void warn(FileProblem problem) {
        Commands.complain(err(), problem.notice(texts()));
    }
}
