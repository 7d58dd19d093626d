package tetris.core.format;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import tetris.core.Goal;
import tetris.core.Handling;
import tetris.core.Input;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.format.ReplaySections.Section;
import tetris.core.text.Names;

/** Prints a replay. {@link ReplayReader} is its mirror. */
final class ReplayWriter {
    static final int VERSION = 1;
    static final String TAG = "tag.";
    static final String NONE = "none";

    private static final int LINE_LENGTH = 110;

    private final StringBuilder text = new StringBuilder();

    /** The index at which the current section of keys, or the current line of tokens, begins. */
    private int lineStart;

    private ReplayWriter() {}

    static String write(Replay replay) {
        ReplayWriter writer = new ReplayWriter();
        writer.put(Section.KEYS.heading, VERSION);
        writer.put("name", replay.setup().rules().name());
        writer.header(replay.summary());
        writer.section(Section.RULES);
        writer.text.append(replay.setup().rules().text());
        writer.play(replay, Section.INPUTS, Section.LANDINGS);
        replay.opponent().ifPresent(opponent -> {
            writer.section(Section.OPPONENT);
            writer.header(opponent.summary());
            writer.play(opponent, Section.OPPONENT_INPUTS, Section.OPPONENT_LANDINGS);
        });
        writer.section(Section.END);
        ReplaySections.checkLength(writer.text.length());
        return writer.text.toString();
    }

    static Map<String, String> fields(Replay.Result result) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("score", Long.toString(result.score()));
        fields.put("lines", Long.toString(result.lines()));
        fields.put("level", Integer.toString(result.level()));
        fields.put("pieces", Long.toString(result.pieces()));
        fields.put("ticks", Long.toString(result.ticks()));
        fields.put("grade", result.grade().orElse(""));
        fields.put("ending", result.ending().map(Names::of).orElse(NONE));
        return fields;
    }

    private void header(Replay.Summary summary) {
        summary.tags().forEach((name, value) -> put(TAG + name, value));
        setup(summary.setup());
        fields(summary.result()).forEach((field, value) -> put("result." + field, value));
        ReplaySections.checkKeysLength(text.length() - lineStart);
    }

    private void play(Replay replay, Section inputs, Section landings) {
        ReplaySections.checkCounts(replay.inputs().size(), replay.landings().size());
        section(inputs);
        for (Input input : replay.inputs()) {
            token(ReplayTokens.write(input));
        }
        section(landings);
        long tick = 0;
        for (Replay.Landing landing : replay.landings()) {
            token(ReplayTokens.write(landing, tick));
            tick = landing.tick();
        }
    }

    private void setup(Setup setup) {
        put("seed", setup.seed());
        if (setup.revision() > 1) {
            put("revision", setup.revision());
        }
        if (setup.origin() != Origin.LOCAL) {
            put("origin", Names.of(setup.origin()));
        }
        put("goal", goal(setup.goal()));
        put("level", setup.level());
        put("gravity", setup.gravity());
        if (setup.fixedLevel()) {
            put("fixed-level", true);
        }
        if (!setup.autoLock()) {
            put("auto-lock", false);
        }
        start(setup.start());
        Handling handling = setup.handling();
        put("das", handling.das());
        put("arr", handling.arr());
        put("sdf", handling.sdf());
        put("das-cut", handling.dasCut());
        put("switch-cancels-das", handling.switchCancelsDas());
        put("initial", Names.of(handling.initial()));
        put("entry-delay", handling.entryDelay());
    }

    private void start(Snapshot start) {
        put("queue", start.queue());
        put("board", ReplayBoard.letters(start.board()));
        ReplayBoard.colours(start.board()).ifPresent(colours -> put("board-colours", colours));
        putUnless("", "hold", start.hold());
        putUnless(false, "hold-used", start.holdUsed());
        putUnless(0, "combo", start.combo());
        putUnless(0, "back-to-back", start.backToBack());
        putUnless(
                "", "garbage", start.garbage().stream().map(GarbageText::write).collect(Collectors.joining(" ")));
        putUnless("", "bag", start.bag());
    }

    private <T> void putUnless(T defaultValue, String key, T value) {
        if (!value.equals(defaultValue)) {
            put(key, value);
        }
    }

    private static String goal(Goal goal) {
        if (goal instanceof Goal.Lines lines) {
            return "lines " + lines.count();
        } else if (goal instanceof Goal.Dig dig) {
            return "dig " + dig.count();
        } else if (goal instanceof Goal.Time time) {
            return "time " + time.limit();
        } else if (goal instanceof Goal.Endless) {
            return NONE;
        }
        throw new IllegalStateException("no replay spelling for " + goal);
    }

    private void put(String key, Object value) {
        text.append((key + " = " + value).strip()).append('\n');
    }

    private void section(Section section) {
        text.append(text.charAt(text.length() - 1) == '\n' ? "" : "\n").append("\n" + section.heading + "\n");
        lineStart = text.length();
    }

    private void token(String token) {
        if (text.length() - lineStart > LINE_LENGTH) {
            lineStart = text.append('\n').length();
        }
        text.append(text.length() == lineStart ? "" : " ").append(token);
    }
}
