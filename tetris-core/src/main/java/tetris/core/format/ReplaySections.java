package tetris.core.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tetris.core.text.Line;
import tetris.core.text.Messages;
import tetris.core.text.Property;

/**
 * A replay's text, checked to be complete and split into sections. Lines are streamed, so a long replay is not held
 * twice.
 */
final class ReplaySections {
    /** The sections, in the file's order. The opponent's are there only in a match. */
    enum Section {
        KEYS("tetris-replay"),
        RULES("[rules]"),
        INPUTS("[inputs]"),
        LANDINGS("[landings]"),
        OPPONENT("[opponent]"),
        OPPONENT_INPUTS("[inputs]"),
        OPPONENT_LANDINGS("[landings]"),
        END("[end]");

        final String heading;

        Section(String heading) {
            this.heading = heading;
        }
    }

    private static final List<Section> ORDER = List.of(Section.values());

    /**
     * The maximum number of characters in a section of {@code key = value} lines. It has room for the longest queue and
     * the largest board.
     */
    private static final int MAX_KEYS_LENGTH = 200_000;

    private final String text;
    private final List<Section> found = new ArrayList<>();

    /** The line of each found section's heading. */
    private final List<Integer> starts = new ArrayList<>();

    ReplaySections(String text) {
        checkLength(text.length());
        this.text = text;
        Line first = Line.stream(text)
                .findFirst()
                .filter(line -> line.text().toLowerCase(Locale.ROOT).startsWith(Section.KEYS.heading))
                .orElseThrow(() -> new IllegalArgumentException(
                        "not a replay: it does not start with '" + Section.KEYS.heading + "'"));
        Property version = ReplayHeader.property(first);
        if (!version.value().equals(Integer.toString(ReplayWriter.VERSION))) {
            throw version.refused("format " + ReplayWriter.VERSION + "; a later format needs a later release");
        }
        start(Section.KEYS, first);
        Line.stream(text).skip(1).forEach(this::noteHeading);
        if (current() != Section.END) {
            throw new IllegalArgumentException("the replay is cut short: it has no " + next().heading);
        }
    }

    static void checkLength(int characters) {
        Messages.checkLimit("a replay", characters, Replay.MAX_LENGTH, "characters");
    }

    static void checkKeysLength(int characters) {
        Messages.checkLimit("a replay's section of keys", characters, MAX_KEYS_LENGTH, "characters");
    }

    static void checkCounts(int inputs, int pieces) {
        Messages.checkLimit("a replay", inputs, Replay.MAX_INPUTS, "inputs");
        Messages.checkLimit("a replay", pieces, Replay.MAX_PIECES, "pieces");
    }

    boolean isMatch() {
        return found.contains(Section.OPPONENT);
    }

    /** Returns a section's lines, without its heading. */
    Stream<Line> lines(Section section) {
        int start = starts.get(found.indexOf(section));
        int end = starts.get(found.indexOf(section) + 1);
        return Line.stream(text).takeWhile(line -> line.number() < end).filter(line -> line.number() > start);
    }

    /** Returns a section of {@code key = value} lines, and refuses one that is too long. */
    List<Line> keys(Section section) {
        checkKeysLength(lines(section).mapToInt(line -> line.text().length()).sum());
        return lines(section).toList();
    }

    private void noteHeading(Line line) {
        if (current() == Section.END) {
            throw line.mistake("there is text after the replay's [end]");
        } else if (line.text().equalsIgnoreCase(next().heading)) {
            start(next(), line);
        } else if (current() == Section.LANDINGS && line.text().equalsIgnoreCase(Section.OPPONENT.heading)) {
            start(Section.OPPONENT, line);
        }
    }

    private void start(Section section, Line heading) {
        found.add(section);
        starts.add(heading.number());
    }

    private Section current() {
        return found.get(found.size() - 1);
    }

    /** Returns the section that must come next. After the landings, an opponent may come instead. */
    private Section next() {
        return current() == Section.LANDINGS ? Section.END : ORDER.get(ORDER.indexOf(current()) + 1);
    }
}
