package tetris.frontend.options;

import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.format.PositionText;
import tetris.core.rules.Rules;
import tetris.frontend.Home;
import tetris.frontend.files.FileProblem;
import tetris.frontend.store.Boards;
import tetris.frontend.store.RuleFiles;
import tetris.frontend.text.Language;
import tetris.frontend.text.Texts;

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

    @Option(
            names = "--position",
            paramLabel = "TEXT",
            description = "A whole position on one line, as 'tetris run --print-position' gives it.")
    private Optional<String> position = Optional.empty();

    @Spec
    private CommandSpec spec = CommandSpec.create();

    /** Makes the options at their defaults. */
    public FieldOptions() {}

    /** Returns an endless game with these rules, on this board or from this position. */
    public Setup setup(long seed) {
        return setup(seed, false);
    }

    /**
     * Returns the same game as {@link #setup(long)}.
     *
     * @param takesQuizPieces whether a quiz in {@code --board} also gives its queue and its hold
     */
    Setup setup(long seed, boolean takesQuizPieces) {
        if (page.isPresent() && board.isEmpty()) {
            throw new IllegalArgumentException("page: needs a fumen in --board");
        } else if (position.isPresent() && board.isPresent()) {
            throw new IllegalArgumentException("position: it has its own board; leave out --board");
        }
        Setup empty = Setup.of(files().find(rules, this::warn), seed);
        if (board.isEmpty()) {
            return position.map(text -> empty.withStart(PositionText.parse(text, empty.rules())))
                    .orElse(empty);
        }
        Snapshot found = Boards.find(board.get(), page, empty.rules());
        return takesQuizPieces ? Boards.start(empty, found) : empty.withBoard(found.board());
    }

    /** Returns a name that finds the rules again from any folder. */
    String anchoredRules() {
        return files().anchored(rules);
    }

    private void warn(FileProblem problem) {
        Commands.complain(spec.commandLine().getErr(), problem.notice(Texts.of(Language.system(System.getenv()))));
    }

    private static RuleFiles files() {
        return new RuleFiles(Home.of(System.getenv()));
    }
}
