package tetris.core.format;

import java.time.DateTimeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Handling;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.text.Line;
import tetris.core.text.Property;
import tetris.core.text.Words;

/**
 * Reads replays. One reader parses each distinct set of rules once, which makes a folder of replays quick to list. It is
 * not for use by two threads at once.
 */
public final class ReplayReader {
    private static final List<String> SECTIONS = List.of("[rules]", "[inputs]", "[landings]", "[end]");
    private static final List<String> MATCH_SECTIONS =
            List.of("[rules]", "[inputs]", "[landings]", "[opponent]", "[inputs]", "[landings]", "[end]");

    private final Map<List<String>, Rules> knownRules = new HashMap<>();

    /** Makes a reader that has seen no rules yet. */
    public ReplayReader() {}

    /**
     * Reads a whole replay.
     *
     * @throws IllegalArgumentException naming the line that is wrong
     */
    public Replay read(String text) {
        List<List<Line>> parts = split(text);
        Replay.Summary summary = summary(parts);
        Optional<Replay> opponent = Optional.empty();
        if (parts.size() == MATCH_SECTIONS.size()) {
            Replay.Summary other =
                    Header.of(parts.get(4)).summary(summary.setup().rules());
            opponent = Optional.of(game(other, parts.get(5), parts.get(6), Optional.empty()));
        }
        return game(summary, parts.get(2), parts.get(3), opponent);
    }

    private static Replay game(
            Replay.Summary summary, List<Line> inputLines, List<Line> landingLines, Optional<Replay> opponent) {
        Rules rules = summary.setup().rules();
        List<Input> inputs = new ArrayList<>();
        // Games repeat a few inputs very often.
        Map<String, Input> known = new HashMap<>();
        tokens(inputLines, token -> inputs.add(known.computeIfAbsent(token, t -> ReplayTokens.input(t, rules))));
        List<Replay.Landing> landings = new ArrayList<>();
        tokens(landingLines, token -> {
            long previous =
                    landings.isEmpty() ? 0 : landings.get(landings.size() - 1).tick();
            landings.add(ReplayTokens.landing(token, previous, rules));
        });
        return new Replay(summary, inputs, landings, opponent);
    }

    /**
     * Reads a replay's summary, and checks that the rest is there without parsing it.
     *
     * @throws IllegalArgumentException naming the line that is wrong
     */
    public Replay.Summary summary(String text) {
        return summary(split(text));
    }

    /** Returns the header and the lines of each section. */
    private static List<List<Line>> split(String text) {
        if (text.length() > Replay.MAX_LENGTH) {
            throw new IllegalArgumentException("a replay has at most " + Replay.MAX_LENGTH + " characters");
        }
        List<Line> lines = Line.of(text);
        if (lines.isEmpty() || !lines.get(0).text().toLowerCase(Locale.ROOT).startsWith(ReplayWriter.MAGIC)) {
            throw new IllegalArgumentException("not a replay: it does not start with '" + ReplayWriter.MAGIC + "'");
        }
        Property version = property(lines.get(0));
        if (!version.value().equals(Integer.toString(ReplayWriter.VERSION))) {
            throw version.refused("format " + ReplayWriter.VERSION + "; a later format needs a later release");
        }
        boolean isMatch = lines.stream().anyMatch(line -> line.text().equalsIgnoreCase("[opponent]"));
        List<String> sections = isMatch ? MATCH_SECTIONS : SECTIONS;
        List<List<Line>> parts = new ArrayList<>();
        int start = 1;
        for (int i = start; i < lines.size(); i++) {
            if (parts.size() == sections.size()) {
                throw lines.get(i).mistake("there is text after the replay's [end]");
            } else if (lines.get(i).text().equalsIgnoreCase(sections.get(parts.size()))) {
                parts.add(lines.subList(start, i));
                start = i + 1;
            }
        }
        if (parts.size() < sections.size()) {
            throw new IllegalArgumentException("the replay is cut short: it has no " + sections.get(parts.size()));
        }
        return parts;
    }

    private Replay.Summary summary(List<List<Line>> parts) {
        Header header = Header.of(parts.get(0));
        return header.summary(rules(header.get("name", name -> name), parts.get(1)));
    }

    private Rules rules(String name, List<Line> lines) {
        List<String> identity = new ArrayList<>(List.of(name));
        lines.forEach(line -> identity.add(line.text()));
        return knownRules.computeIfAbsent(identity, unseen -> {
            // Laid out on their own lines, so that a mistake has its number in the replay.
            StringBuilder file = new StringBuilder();
            int number = 1;
            for (Line line : lines) {
                file.append("\n".repeat(line.number() - number)).append(line.text());
                number = line.number();
            }
            return Rules.parse(name, file.toString());
        });
    }

    private static Property property(Line line) {
        int equals = line.text().indexOf('=');
        if (equals < 0) {
            throw line.mistake("expected KEY = VALUE, not " + Words.quoted(line.text()));
        }
        String key = line.text().substring(0, equals).strip().toLowerCase(Locale.ROOT);
        return new Property(key, line.text().substring(equals + 1).strip(), line);
    }

    private static void tokens(List<Line> lines, Consumer<String> reader) {
        for (Line line : lines) {
            for (String token : Words.split(line.text().toUpperCase(Locale.ROOT))) {
                try {
                    reader.accept(token);
                } catch (IllegalArgumentException unreadable) {
                    throw line.mistake(Words.quoted(token) + " is not part of a replay");
                }
            }
        }
    }

    private record Header(Map<String, Property> properties) {
        static Header of(List<Line> lines) {
            Map<String, Property> properties = new HashMap<>();
            for (Line line : lines) {
                Property property = property(line);
                if (properties.put(property.key(), property) != null) {
                    throw line.mistake(Words.quoted(property.key()) + " is given twice");
                }
            }
            return new Header(properties);
        }

        Replay.Summary summary(Rules rules) {
            Map<String, String> tags = new HashMap<>();
            properties.forEach((key, property) -> {
                if (key.startsWith(ReplayWriter.TAG)) {
                    tags.put(key.substring(ReplayWriter.TAG.length()), property.value());
                }
            });
            return new Replay.Summary(setup(rules), tags, result());
        }

        Setup setup(Rules rules) {
            Handling handling = new Handling(
                    get("das", Integer::valueOf),
                    get("arr", Integer::valueOf),
                    get("sdf", Integer::valueOf),
                    get("das-cut", Integer::valueOf),
                    get("switch-cancels-das", text -> present(Words.yesOrNo(text))),
                    get("initial", text -> present(Words.constant(Handling.Initial.class, text))),
                    get("entry-delay", Integer::valueOf));
            Setup plain = Setup.of(rules, get("seed", Long::valueOf));
            return new Setup(
                    rules,
                    plain.seed(),
                    get("goal", Header::goal),
                    get("level", Integer::valueOf),
                    handling,
                    get("board", rows -> rows.isEmpty() ? plain.board() : Board.parse(rows.replace('/', '\n'))),
                    get("queue", letters -> letters),
                    get("gravity", text -> present(Words.yesOrNo(text))));
        }

        Replay.Result result() {
            return new Replay.Result(
                    get(
                            "result.ending",
                            text -> text.equalsIgnoreCase(ReplayWriter.NONE)
                                    ? Optional.empty()
                                    : Optional.of(present(Words.constant(Ending.class, text)))),
                    get("result.score", Header::count),
                    get("result.lines", Header::count),
                    get("result.level", Integer::valueOf),
                    get("result.pieces", Header::count),
                    get("result.ticks", Header::count),
                    get(
                            "result.grade",
                            text -> Optional.of(Words.printable(text)).filter(grade -> !grade.isEmpty())));
        }

        <T> T get(String key, Function<String, T> parser) {
            Property property = properties.get(key);
            if (property == null) {
                throw new IllegalArgumentException("the replay has no '" + key + "'");
            }
            try {
                return parser.apply(property.value());
            } catch (IllegalArgumentException | DateTimeException unreadable) {
                throw property.line().mistake(Words.quoted(property.value()) + " is no value for '" + key + "'");
            }
        }

        private static Goal goal(String text) {
            String[] words = text.toLowerCase(Locale.ROOT).split(" +", 2);
            return switch (words[0] + "/" + words.length) {
                case ReplayWriter.NONE + "/1" -> Goal.ENDLESS;
                case "lines/2" -> new Goal.Lines(Integer.parseInt(words[1]));
                case "dig/2" -> new Goal.Dig(Integer.parseInt(words[1]));
                case "time/2" -> new Goal.Time(Duration.parse(words[1]));
                default -> throw new IllegalArgumentException();
            };
        }

        private static long count(String text) {
            return present(
                    Optional.of(Long.parseLong(text)).filter(count -> count >= 0 && count <= GameState.LAST_TICK));
        }

        private static <T> T present(Optional<T> value) {
            return value.orElseThrow(IllegalArgumentException::new);
        }
    }
}
