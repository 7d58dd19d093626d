package tetris.cli.solve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import tetris.cli.Subcommand;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.FumenPiece;
import tetris.core.rules.Rules;
import tetris.core.solver.QueuePattern;
import tetris.core.solver.Solver;
import tetris.core.text.Line;
import tetris.frontend.files.TextFiles;
import tetris.frontend.store.Boards;

/** The options of {@code percent} and {@code path} that say what is to be cleared. */
final class BoardOptions {
    /** All that a search for perfect clears needs. */
    record Question(Solver solver, Board board, int height, QueuePattern pattern) {}

    private record Start(Board board, CommentOptions comment) {}

    private static final int DEFAULT_HEIGHT = 4;

    @Option(
            names = "--board",
            paramLabel = "FILE|FUMEN",
            description = "The stack: board text, or a fumen with its pieces placed (default: empty).")
    private Optional<String> board = Optional.empty();

    @Option(
            names = {"-t", "--tetfu"},
            paramLabel = "FUMEN",
            description = "The stack, as one page of a fumen with its piece.")
    private Optional<String> fumen = Optional.empty();

    @Option(
            names = {"-fp", "--field-path"},
            paramLabel = "FILE",
            description = "A file with such a fumen, or with the height on a line and board text under it.")
    private Optional<Path> fieldFile = Optional.empty();

    @Option(
            names = {"-P", "--page"},
            paramLabel = "N",
            description = "The page of the fumen, counted from 1.")
    private Optional<Integer> page = Optional.empty();

    @Option(
            names = {"-c", "--clear-line"},
            paramLabel = "HEIGHT",
            description = "How many rows to clear, up to 6 (default: 4).")
    private Optional<Integer> height = Optional.empty();

    @Option(
            names = "--save",
            paramLabel = "PIECES",
            description = "Count a perfect clear only if it leaves one of these pieces over, such as T.")
    private String saved = "";

    Question question(SearchOptions search) {
        Rules rules = search.rules();
        Start start = start(rules);
        return new Question(
                search.solver(rules, start.comment).withSaved(saved),
                start.board,
                height.or(start.comment::height).orElse(DEFAULT_HEIGHT),
                search.pattern(rules, start.comment));
    }

    private Start start(Rules rules) {
        if (Stream.of(board, fumen, fieldFile).filter(Optional::isPresent).count() > 1) {
            throw new IllegalArgumentException("board: give only one of --board, -t and -fp");
        } else if (board.isPresent()) {
            return new Start(Boards.find(board.get(), page, rules).board(), CommentOptions.NONE);
        } else if (fumen.isPresent()) {
            return fromFumen(fumen.get());
        } else if (fieldFile.isPresent()) {
            return TextFiles.parse(fieldFile.get(), TextFiles.MAX_CONFIG_BYTES, text -> fromFieldFile(text, rules));
        }
        checkNoPage();
        return new Start(Board.empty(rules.field().width()), CommentOptions.NONE);
    }

    private Start fromFumen(String text) {
        List<FumenPage> pages = Fumen.decode(text).pages();
        int number = page.orElse(1);
        Subcommand.checkCount("page", number, pages.size());
        FumenPage chosen = pages.get(number - 1);
        Board field = chosen.field();
        for (Cell cell : chosen.piece().map(FumenPiece::cells).orElse(List.of())) {
            field = field.with(Shape.ONE_CELL, cell.x(), cell.y(), Block.GARBAGE);
        }
        return new Start(field, CommentOptions.of(chosen.comment()));
    }

    private Start fromFieldFile(String text, Rules rules) {
        List<Line> lines =
                Line.stream(text).filter(line -> !line.text().startsWith("# ")).toList();
        if (lines.isEmpty()) {
            throw new IllegalArgumentException("it has no fumen, no height and no board");
        } else if (lines.stream().anyMatch(line -> Fumen.appearsIn(line.text()))) {
            return fromFumen(text);
        }
        checkNoPage();
        String first = lines.get(0).text().replaceFirst("\\s*#.*", "");
        if (!first.matches("\\d{1,2}")) {
            return new Start(rules.board(text), CommentOptions.NONE);
        }
        // The height's line is blanked, so that an error still names the right line.
        List<String> rows = new ArrayList<>(text.lines().toList());
        rows.set(lines.get(0).number() - 1, "");
        Board field = lines.size() == 1 ? Board.empty(rules.field().width()) : rules.board(String.join("\n", rows));
        return new Start(field, CommentOptions.of(first));
    }

    private void checkNoPage() {
        if (page.isPresent()) {
            throw new IllegalArgumentException("page: only a fumen has pages");
        }
    }
}
