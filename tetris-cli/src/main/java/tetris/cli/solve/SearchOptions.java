package tetris.cli.solve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;
import tetris.cli.Subcommand;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.solver.Drop;
import tetris.core.solver.QueuePattern;
import tetris.core.solver.Solver;
import tetris.core.text.Messages;
import tetris.frontend.Home;
import tetris.frontend.files.TextFiles;
import tetris.frontend.store.RuleFiles;

/** The options of all three searches: the queues, the moves and the threads. */
final class SearchOptions {
    private static final List<String> HALF_TURN_DROPS = List.of("180", "softdrop180");

    @Option(
            names = {"-p", "--patterns"},
            paramLabel = "PATTERN",
            description = "The queues, such as 'I,*p4': an I, and then four different pieces in every order.")
    private List<String> patterns = new ArrayList<>();

    @Option(
            names = {"-pp", "--patterns-path"},
            paramLabel = "FILE",
            description = "A file of patterns, one to a line.")
    private Optional<Path> patternFile = Optional.empty();

    @Option(
            names = {"-H", "--hold"},
            paramLabel = "use|avoid",
            description = "Whether to hold (default: use, if the rules have hold).")
    private Optional<String> hold = Optional.empty();

    @Option(
            names = {"-d", "--drop"},
            paramLabel = "MOVES",
            description = "softdrop, harddrop, t-softdrop, 180, or a spin for each T: tsz, tsm, tss, tsd or tst"
                    + " (default: every move of the rules).")
    private Optional<String> drop = Optional.empty();

    @Option(
            names = "--rules",
            paramLabel = "NAME|FILE",
            description = "The rules (default: guideline). 'tetris rules' lists them.")
    private String rules = Rules.names().get(0);

    @Option(
            names = {"-th", "--threads"},
            paramLabel = "N",
            description = "How many search at once (default, or -1: one for each core).")
    private int threads = -1;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    boolean json() {
        return json;
    }

    int threads() {
        int count = threads == -1 ? Runtime.getRuntime().availableProcessors() : threads;
        Subcommand.checkCount("threads", count, Subcommand.MAX_THREADS);
        return count;
    }

    Rules rules() {
        return new RuleFiles(Home.of(System.getenv())).find(rules);
    }

    QueuePattern pattern(Rules game, CommentOptions comment) {
        if (patternFile.isPresent() && !patterns.isEmpty()) {
            throw new IllegalArgumentException("pattern: give -p or -pp, not both");
        } else if (patternFile.isPresent()) {
            return TextFiles.parse(
                    patternFile.get(), QueuePattern.MAX_TEXT_LENGTH, text -> QueuePattern.parse(text, game));
        }
        Optional<String> text = patterns.isEmpty() ? comment.pattern() : Optional.of(String.join("\n", patterns));
        return QueuePattern.parse(
                text.orElseThrow(() -> new IllegalArgumentException("pattern: give the queues, as in -p '*p7'")), game);
    }

    Solver solver(Rules game, CommentOptions comment) {
        Solver solver = drop.or(comment::drop)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .map(word -> Solver.of(withHalfTurns(game, HALF_TURN_DROPS.contains(word)))
                        .withDrop(drop(word)))
                .orElseGet(() -> Solver.of(game));
        return hold.or(comment::hold)
                .map(word -> solver.withHold(isYes("hold", word, "use or avoid")))
                .orElse(solver);
    }

    /** Reads one of solution-finder's words for yes and no. */
    static boolean isYes(String option, String word, String expected) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "use", "yes", "y", "true", "t", "on", "ok", "allow", "enable" -> true;
            case "avoid", "no", "n", "false", "f", "off", "ng", "disable" -> false;
            default -> throw new IllegalArgumentException(Messages.refusal(option, word, expected));
        };
    }

    private static Drop drop(String word) {
        return switch (word.replace("-", "").replace("_", "")) {
            case "softdrop", "soft", "180", "softdrop180" -> Drop.SOFT;
            case "harddrop", "hard" -> Drop.HARD;
            case "tsoftdrop", "tsoft" -> Drop.T_SOFT;
            case "tsz", "tspin0" -> Drop.T_SPIN_ZERO;
            case "tsm", "tspinm" -> Drop.T_SPIN_MINI;
            case "tss", "tspin1" -> Drop.T_SPIN_SINGLE;
            case "tsd", "tspin2" -> Drop.T_SPIN_DOUBLE;
            case "tst", "tspin3" -> Drop.T_SPIN_TRIPLE;
            default ->
                throw new IllegalArgumentException(Messages.refusal(
                        "drop", word, "softdrop, harddrop, t-softdrop, 180, tsz, tsm, tss, tsd or tst"));
        };
    }

    /** In solution-finder only the drop named 180 has half turns, so the others take them out of the rules. */
    private static Rules withHalfTurns(Rules game, boolean wanted) {
        if (game.controls().has(Button.HALF_TURN) == wanted) {
            return game;
        } else if (wanted) {
            throw new IllegalArgumentException(
                    "drop: " + game + " has no half turn; add --rules srs-plus, or a rule file with your kicks");
        }
        return game.with(
                "buttons",
                game.controls().buttons().stream()
                        .filter(button -> button != Button.HALF_TURN)
                        .map(Button::word)
                        .collect(Collectors.joining(" ")));
    }
}
