package tetris.frontend.options;

import java.util.Optional;
import picocli.CommandLine.Option;
import tetris.core.Setup;
import tetris.core.rules.Rules;
import tetris.frontend.Home;
import tetris.frontend.store.Boards;
import tetris.frontend.store.RuleFiles;

/** The options that give the rules and the stack. */
public final class FieldOptions {
    @Option(
            names = "--rules",
            paramLabel = "NAME|FILE",
            completionCandidates = Choices.Games.class,
            description = "The rules (default: guideline). 'tetris rules' lists them.")
    private String rules = Rules.names().get(0);

    @Option(
            names = "--board",
            paramLabel = "FILE|FUMEN",
            description = "The stack at the start: board text, or a fumen with its pieces placed.")
    private Optional<String> board = Optional.empty();

    @Option(
            names = "--page",
            paramLabel = "N",
            description = "Take the field of this page of the fumen, counted from 1, without its piece.")
    private Optional<Integer> page = Optional.empty();

    /** Makes the options at their defaults. */
    public FieldOptions() {}

    /** Returns an endless game with these rules, on this board. */
    public Setup setup(long seed) {
        if (page.isPresent() && board.isEmpty()) {
            throw new IllegalArgumentException("page: needs a fumen in --board");
        }
        Setup empty = Setup.of(files().find(rules), seed);
        return board.map(given -> empty.withBoard(Boards.find(given, page, empty.rules())))
                .orElse(empty);
    }

    /** Returns a name that finds the rules again from any folder. */
    String anchoredRules() {
        return files().anchored(rules);
    }

    private static RuleFiles files() {
        return new RuleFiles(Home.of(System.getenv()));
    }
}
