package tetris.frontend.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.rules.Rules;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.QueuePattern;
import tetris.core.text.Line;
import tetris.core.text.Messages;
import tetris.core.text.Names;
import tetris.core.text.Property;

/** Reads a {@link DrillFile}: lines of keys, and pictures under the headings {@code [board]} and {@code [target]}. */
final class DrillReader {
    static final String BOARD = "[board]";
    static final String TARGET = "[target]";
    static final String DEFAULT_RULES = "guideline";

    private static final int MAX_TARGETS = 20;
    private static final int MAX_PIECES = 1000;
    private static final List<String> KEYS =
            List.of("name", "about", "rules", "hold", "queue", "combo", "back-to-back", "gravity", "success", "pieces");

    private record Picture(Line heading, List<Line> rows) {}

    private final List<Picture> boards = new ArrayList<>();
    private final List<Picture> targets = new ArrayList<>();
    private final Map<String, Property> properties;
    private final Rules rules;

    DrillReader(String text, Function<String, Rules> findRules) {
        properties = Property.read(takePictures(Line.of(text)));
        for (Property property : properties.values()) {
            if (!KEYS.contains(property.key())) {
                throw property.line()
                        .mistake(
                                property.line().text().matches("[._A-Z]{4,}")
                                        ? "the rows of a picture go under a line that says " + BOARD + " or " + TARGET
                                        : Messages.unknown("key", property.key(), KEYS));
            }
        }
        if (properties.isEmpty() && boards.isEmpty() && targets.isEmpty()) {
            throw new IllegalArgumentException("it is empty; expected a queue, a " + BOARD + " or a " + TARGET);
        } else if (boards.size() > 1) {
            throw boards.get(1).heading.mistake("a drill has only one " + BOARD);
        } else if (targets.size() > MAX_TARGETS) {
            throw targets.get(MAX_TARGETS).heading.mistake("a drill can have at most " + MAX_TARGETS + " targets");
        }
        rules = value("rules", findRules).orElseGet(() -> Rules.named(DEFAULT_RULES));
    }

    DrillFile read(String fileName) {
        Setup start = start();
        Optional<QueuePattern> queue = value("queue", pattern -> QueuePattern.parse(pattern, rules));
        Success success = new Success(
                targetPieces(start.board()),
                value("success", this::clears).orElse(List.of()),
                count("pieces", 1, MAX_PIECES).map(OptionalInt::of).orElse(OptionalInt.empty()));
        Function<String, DrillFile> named = name -> new DrillFile(
                name,
                value("about", about -> about).orElse(""),
                value("rules", source -> source).orElse(DEFAULT_RULES),
                start,
                queue,
                success);
        return value("name", named).orElseGet(() -> named.apply(fileName));
    }

    /** Returns the lines that belong to no picture. A picture runs to the next heading or key. */
    private List<Line> takePictures(List<Line> lines) {
        List<Line> keys = new ArrayList<>();
        List<Line> current = keys;
        for (Line line : lines) {
            String heading = line.text().toLowerCase(Locale.ROOT).replace(" ", "");
            if (heading.matches("\\[\\p{Alpha}+]")) {
                if (!heading.equals(BOARD) && !heading.equals(TARGET)) {
                    throw line.mistake(Messages.unknown("heading", heading, List.of(BOARD, TARGET)));
                }
                current = new ArrayList<>();
                (heading.equals(BOARD) ? boards : targets).add(new Picture(line, current));
            } else {
                current = line.text().matches("[\\p{Alpha}-]+\\s*=.*") ? keys : current;
                current.add(line);
            }
        }
        return keys;
    }

    /** Without a board of its own, a drill starts from the grey cells of its first target. */
    private Setup start() {
        Setup empty = Setup.of(rules, 0);
        Setup stacked = Stream.concat(boards.stream(), targets.stream())
                .findFirst()
                .map(picture -> {
                    Board drawn = board(picture);
                    Board stack = boards.isEmpty() ? TargetPictures.greyCells(drawn) : drawn;
                    if (!targets.isEmpty() && stack.fullRowCount() > 0) {
                        throw picture.heading.mistake("a full row would clear at once, and move the target");
                    }
                    return at(picture.heading, () -> empty.withBoard(stack));
                })
                .orElse(empty);
        return value("hold", stacked::withHold)
                .orElse(stacked)
                .withCombo(count("combo", 0, Snapshot.MAX_COUNT).orElse(0))
                .withBackToBack(count("back-to-back", 0, Snapshot.MAX_COUNT).orElse(0))
                .withGravity(value(
                                "gravity",
                                word -> Names.yesOrNo(word)
                                        .orElseThrow(() -> new IllegalArgumentException(
                                                Messages.refusal("gravity", word, "yes or no"))))
                        .orElse(false));
    }

    private List<List<PlacedPiece>> targetPieces(Board start) {
        List<List<PlacedPiece>> all = new ArrayList<>();
        Board stack = start;
        for (Picture target : targets) {
            Board drawn = board(target);
            Board under = stack;
            List<PlacedPiece> pieces = at(target.heading, () -> TargetPictures.pieces(under, drawn, rules));
            all.add(pieces);
            stack = TargetPictures.draw(stack, pieces);
        }
        return all;
    }

    /** The rows keep their places in the text, so that a mistake in one names its line of the file. */
    private Board board(Picture picture) {
        List<String> lines = new ArrayList<>();
        for (Line row : picture.rows) {
            while (lines.size() < row.number() - 1) {
                lines.add("");
            }
            lines.add(row.text());
        }
        String text = String.join("\n", lines);
        boolean isFumen = picture.rows.size() == 1 && Fumen.appearsIn(text);
        return at(picture.heading, () -> isFumen ? Fumen.decode(text).startBoard() : rules.board(text));
    }

    private List<WantedClear> clears(String list) {
        return Stream.of(list.split(",", -1))
                .filter(clear -> !clear.isBlank())
                .map(clear -> WantedClear.parse(clear, rules))
                .toList();
    }

    private Optional<Integer> count(String key, int min, int max) {
        return value(key, digits -> {
            if (!digits.matches("\\d{1,9}") || Integer.parseInt(digits) < min || Integer.parseInt(digits) > max) {
                throw new IllegalArgumentException(Messages.refusal(key, digits, min + " to " + max));
            }
            return Integer.parseInt(digits);
        });
    }

    /** A key without a value is as good as none. */
    private <T> Optional<T> value(String key, Function<String, T> reader) {
        return Optional.ofNullable(properties.get(key))
                .filter(property -> !property.value().isEmpty())
                .map(property -> at(property.line(), () -> reader.apply(property.value())));
    }

    /** Reads something, and blames a line for any mistake that names none of its own. */
    private static <T> T at(Line line, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (IllegalArgumentException wrong) {
            String cause = String.valueOf(wrong.getMessage());
            throw cause.startsWith("line ") ? wrong : line.mistake(cause);
        }
    }
}
