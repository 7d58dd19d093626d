package tetris.core.format;

import java.time.DateTimeException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Handling;
import tetris.core.Input;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.board.Board;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.text.Line;
import tetris.core.text.Messages;
import tetris.core.text.Names;
import tetris.core.text.Property;
import tetris.core.text.SafeText;

/** The keys of one side of a replay: its tags, its setup and its result. Values have no escapes. */
final class ReplayHeader {
    private final Map<String, Property> properties = new TreeMap<>();

    ReplayHeader(List<Line> lines) {
        for (Line line : lines) {
            Property property = property(line);
            if (properties.put(property.key(), property) != null) {
                throw line.mistake(Messages.quoted(property.key()) + " is given twice");
            }
        }
    }

    static Property property(Line line) {
        int equals = line.text().indexOf('=');
        if (equals < 0) {
            throw line.mistake("expected KEY = VALUE, not " + Messages.quoted(line.text()));
        }
        String key = line.text().substring(0, equals).strip().toLowerCase(Locale.ROOT);
        return new Property(key, line.text().substring(equals + 1).strip(), line);
    }

    String rulesName() {
        return get("name", name -> name);
    }

    Replay.Summary summary(Rules rules) {
        Map<String, String> tags = new HashMap<>();
        properties.forEach((key, property) -> {
            if (key.startsWith(ReplayWriter.TAG)) {
                tags.put(key.substring(ReplayWriter.TAG.length()), SafeText.oneLine(property.value()));
            }
        });
        return new Replay.Summary(setup(rules), tags, result());
    }

    private Setup setup(Rules rules) {
        Handling handling = new Handling(
                get("das", Integer::valueOf),
                get("arr", Integer::valueOf),
                get("sdf", Integer::valueOf),
                get("das-cut", Integer::valueOf),
                get("switch-cancels-das", ReplayHeader::flag),
                get("initial", text -> present(Names.constant(Handling.Initial.class, text))),
                get("entry-delay", Integer::valueOf));
        return new Setup(
                rules,
                get("seed", Long::valueOf),
                get("goal", ReplayHeader::goal),
                get("level", Integer::valueOf),
                handling,
                start(rules),
                get("gravity", ReplayHeader::flag),
                optional("fixed-level", ReplayHeader::flag).orElse(false),
                optional("auto-lock", ReplayHeader::flag).orElse(true),
                optional("origin", text -> present(Names.constant(Origin.class, text)))
                        .orElse(Origin.LOCAL),
                optional("revision", Integer::valueOf).orElse(1));
    }

    private Snapshot start(Rules rules) {
        Board board =
                get("board", letters -> ReplayBoard.parse(letters, rules.field().width()));
        return new Snapshot(
                optional("board-colours", colours -> ReplayBoard.withColours(board, colours))
                        .orElse(board),
                get("queue", letters -> letters),
                optional("hold", letter -> letter).orElse(""),
                optional("hold-used", ReplayHeader::flag).orElse(false),
                optional("combo", Integer::valueOf).orElse(0),
                optional("back-to-back", Integer::valueOf).orElse(0),
                optional("garbage", ReplayHeader::garbage).orElse(List.of()),
                optional("bag", letters -> letters).orElse(""));
    }

    private static List<Input.Garbage> garbage(String text) {
        List<String> attacks = Line.words(text);
        Messages.checkLimit("garbage", attacks.size(), Snapshot.MAX_GARBAGE, "attacks");
        return attacks.stream().map(GarbageText::parse).toList();
    }

    private Replay.Result result() {
        return new Replay.Result(
                get(
                        "result.ending",
                        text -> text.equalsIgnoreCase(ReplayWriter.NONE)
                                ? Optional.empty()
                                : Optional.of(present(Names.constant(Ending.class, text)))),
                get("result.score", ReplayHeader::count),
                get("result.lines", ReplayHeader::count),
                get("result.level", text -> (int) count(text, Integer.MAX_VALUE)),
                get("result.pieces", ReplayHeader::count),
                get("result.ticks", ReplayHeader::count),
                get("result.grade", text -> Optional.of(SafeText.oneLine(text)).filter(grade -> !grade.isEmpty())));
    }

    private <T> T get(String key, Function<String, T> parser) {
        return optional(key, parser).orElseThrow(() -> new IllegalArgumentException("the replay has no '" + key + "'"));
    }

    private <T> Optional<T> optional(String key, Function<String, T> parser) {
        Property property = properties.get(key);
        if (property == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(parser.apply(property.value()));
        } catch (IllegalArgumentException | DateTimeException unreadable) {
            throw property.line().mistake(Messages.quoted(property.value()) + " is no value for '" + key + "'");
        }
    }

    private static boolean flag(String text) {
        return present(Names.yesOrNo(text));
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
        return count(text, GameState.LAST_TICK);
    }

    private static long count(String text, long max) {
        return present(Optional.of(Long.parseLong(text)).filter(count -> count >= 0 && count <= max));
    }

    private static <T> T present(Optional<T> value) {
        return value.orElseThrow(IllegalArgumentException::new);
    }
}
