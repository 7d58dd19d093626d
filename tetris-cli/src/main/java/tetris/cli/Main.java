package tetris.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tetris.cli.solve.SolveCommand;
import tetris.cli.terminal.TerminalGame;
import tetris.frontend.Launch;
import tetris.frontend.files.TextFiles;
import tetris.frontend.options.Commands;
import tetris.frontend.options.DisplayOptions;

/** The {@code tetris} command. */
@Command(
        name = "tetris",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        description = "Tetris in a terminal. With no command, it opens the title menu.")
public final class Main implements Callable<Integer> {
    @Mixin
    private DisplayOptions display = new DisplayOptions();

    private Main() {}

    public static void main(String[] args) {
        Commands.followHomeVariable();
        PrintWriter err = writer(FileDescriptor.err);
        try {
            System.exit(run(writer(FileDescriptor.out), err, args));
        } catch (OutOfMemoryError e) {
            Commands.complain(err, TextFiles.cause(e));
            System.exit(1);
        }
    }

    /** Runs the terminal game from a launch of your own, and exits the JVM when the player leaves. */
    public static void launch(Launch launch) {
        System.exit(TerminalGame.run(() -> launch));
    }

    /** Returns the command with all its subcommands. */
    public static CommandLine commandLine() {
        return commandLine(subcommands());
    }

    /** Runs a command, and returns its exit status. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        Map<String, Class<?>> commands = subcommands();
        // Picocli takes several milliseconds to inspect each subcommand, so it is given only those that may be needed.
        if (args.length == 0 || commands.containsKey(args[0]) || args[0].equals("--version")) {
            commands.keySet().removeIf(name -> args.length == 0 || !name.equals(args[0]));
        }
        int status = commandLine(commands, args).setOut(out).setErr(err).execute(args);
        if (out.checkError() && status == 0) {
            Commands.complain(err, "cannot write to standard output");
            status = 1;
        }
        err.flush();
        return status;
    }

    private static Map<String, Class<?>> subcommands() {
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        commands.put("play", PlayCommand.class);
        commands.put("host", HostCommand.class);
        commands.put("join", JoinCommand.class);
        commands.put("run", RunCommand.class);
        commands.put("drills", DrillsCommand.class);
        commands.put("rules", RulesCommand.class);
        commands.put("replay", ReplayCommand.class);
        commands.put("scores", ScoresCommand.class);
        commands.put("stats", StatsCommand.class);
        commands.put("moves", MovesCommand.class);
        commands.put("perft", PerftCommand.class);
        commands.put("solve", SolveCommand.class);
        commands.put("fumen", FumenCommand.class);
        commands.put("bot", BotCommand.class);
        commands.put("duel", DuelCommand.class);
        commands.put("tbp", TbpCommand.class);
        commands.put("completion", CompletionCommand.class);
        return commands;
    }

    private static CommandLine commandLine(Map<String, Class<?>> commands, String... args) {
        CommandLine line = new CommandLine(new Main());
        commands.forEach(line::addSubcommand);
        CommandLine solve = line.getSubcommands().get("solve");
        if (solve != null) {
            SolveCommand.addSearches(solve, args.length > 1 ? args[1] : "");
        }
        return Commands.configure(line);
    }

    @Override
    public Integer call() {
        return TerminalGame.run(() -> display.launch(new Launch.Title()));
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8));
    }
}
