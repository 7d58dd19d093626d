package tetris.cli.solve;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code tetris solve} command, which only groups the three searches. */
@Command(name = "solve", description = "Find perfect clears, and the queues that can build a setup.")
public final class SolveCommand {
    private SolveCommand() {}

    /** Adds the search that a word names, or else all three. Picocli takes longer to inspect one than many take to run. */
    public static void addSearches(CommandLine solve, String word) {
        Map<String, Class<?>> searches = new LinkedHashMap<>();
        searches.put("percent", PercentCommand.class);
        searches.put("path", PathCommand.class);
        searches.put("cover", CoverCommand.class);
        if (searches.containsKey(word)) {
            searches.keySet().removeIf(name -> !name.equals(word));
        }
        searches.forEach(solve::addSubcommand);
    }
}
