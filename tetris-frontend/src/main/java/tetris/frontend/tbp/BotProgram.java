package tetris.frontend.tbp;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tetris.core.text.Messages;

/**
 * The program of an outside bot, and its arguments. No shell ever sees them.
 *
 * @param words the program first
 */
public record BotProgram(List<String> words) {
    /** What comes before a command where a player is named. */
    public static final String PREFIX = "tbp:";

    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'");
    private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\S)++");

    public BotProgram {
        words = List.copyOf(words);
    }

    /** Splits a command at its spaces. Single or double quotes keep spaces within a word. */
    public static BotProgram parse(String command) {
        if (command.isBlank()) {
            throw new IllegalArgumentException(Messages.refusal("tbp", command, "a program to run"));
        }
        return new BotProgram(WORD.matcher(command)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList());
    }

    /** Returns the command in a player's name, if that has the form {@code tbp:COMMAND}. */
    public static Optional<String> commandIn(String player) {
        String name = player.strip();
        return name.regionMatches(true, 0, PREFIX, 0, PREFIX.length())
                ? Optional.of(name.substring(PREFIX.length()))
                : Optional.empty();
    }
}
