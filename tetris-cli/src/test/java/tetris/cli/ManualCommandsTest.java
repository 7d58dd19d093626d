package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Tries the commands that the manual shows. {@code tetris-fx} has the options of {@code tetris}, and is tried as that. */
class ManualCommandsTest {
    private static final Path ROOT = Path.of("..");
    private static final String PROGRAM = "(?:bin[/\\\\])?tetris(?:-fx)?";

    /** A line of a block: its arguments, a file that takes its output, its comment, and any output under a prompt. */
    private static final Pattern EXAMPLE = Pattern.compile(
            "(?m)^(\\$ )?" + PROGRAM + "(?: +(.*?))??(?: > (\\S+))?(?: +# (.*))?$((?:\\n(?!\\$ |```).*)*)");

    private static final int LONGEST_QUICK_PERFT = 6;

    @TempDir
    Path folder = Path.of("");

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aCommandInTheTextParses(Path page) throws IOException {
        for (String mention : mentions(page)) {
            Throwable mistake = catchThrowable(() -> Main.commandLine().parseArgs(words(mention)));
            // The text often names a command without its arguments.
            if (!(mistake instanceof CommandLine.MissingParameterException)) {
                assertThat(mistake).as(mention).isNull();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aCommandInABlockRuns(Path page) throws IOException {
        for (MatchResult example : examples(page)) {
            String[] args = words(example.group(2) == null ? "" : example.group(2));
            Main.commandLine().parseArgs(args);
            String command = args.length == 0 || args[0].equals("--lang") ? "play" : args[0];
            if (List.of("play", "host").contains(command) || List.of(args).contains("watch")) {
                assertThat(Outcome.of(args).err()).as(example.group()).contains("needs a terminal");
            } else if (command.equals("bot") || command.equals("duel")) {
                String briefly = example.group(2)
                                .replaceAll(" --(games|pieces) \\d+", "")
                                .replace("tbp:java ", "tbp:java ../")
                        + (command.equals("bot") ? " --games 1 --pieces 2" : " --games 1 --limit 1");
                assertThat(Outcome.of(words(briefly)).text()).isNotEmpty();
            } else if (!command.equals("perft") || args[1].length() <= LONGEST_QUICK_PERFT) {
                check(example, Outcome.of(args).text());
            }
        }
    }

    @Test
    void thePatternsFindTheManualsCommands() throws IOException {
        assertThat(mentions(ROOT.resolve("docs/command-line.md"))).contains("scores --json");
        assertThat(examples(ROOT.resolve("docs/search.md")))
                .extracting(example -> example.group(2))
                .contains("moves O", "perft IOLJSZ");
        assertThat(examples(ROOT.resolve("docs/fumen.md")))
                .extracting(example -> example.group(2))
                .contains("fumen encode slot.txt");
    }

    private void check(MatchResult example, String printed) throws IOException {
        if (example.group(3) != null) {
            Files.writeString(folder.resolve(example.group(3)), printed);
        } else if (example.group(1) != null) {
            assertThat(printed).startsWith(example.group(5).split("…", -1)[0].strip());
        } else if (example.group(4) != null && example.group(4).matches("\\d.*")) {
            assertThat(printed).startsWith(example.group(4));
        }
    }

    /** Returns the arguments of each command in backquotes, with every optional part given. */
    private static List<String> mentions(Path page) throws IOException {
        return Pattern.compile("`" + PROGRAM + " ([^`\\n]*)`")
                .matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1)
                        .replace("[GAME OPTIONS]", "")
                        .replaceAll("[\\[\\]…]", "")
                        .replaceAll("\\bN\\b", "1")
                        .strip())
                .toList();
    }

    private static List<MatchResult> examples(Path page) throws IOException {
        List<MatchResult> examples = new ArrayList<>();
        String text = Files.readString(page);
        // Each search starts at the end of a command's own line, since the lines under it may be commands too.
        for (var matcher = EXAMPLE.matcher(text);
                matcher.find(
                        examples.isEmpty()
                                ? 0
                                : examples.get(examples.size() - 1).start(5)); ) {
            examples.add(matcher.toMatchResult());
        }
        return examples;
    }

    /** Splits arguments, and finds the files among them: the checkout's, and those that earlier commands wrote. */
    private String[] words(String arguments) {
        return Pattern.compile("(?:'[^']*'|[^' ])+")
                .matcher(arguments)
                .results()
                .map(word -> word.group().replace("'", ""))
                .map(word -> !word.matches("[\\w/.-]+\\.\\w+")
                        ? word
                        : (Files.exists(ROOT.resolve(word)) ? ROOT : folder)
                                .resolve(word)
                                .toString())
                .toArray(String[]::new);
    }
}
