package tetris.frontend.drill;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.text.Line;
import tetris.core.text.Messages;
import tetris.core.text.SafeText;

/**
 * A player's results in every drill. It is immutable. Its text has a line for each drill and each part of one, with tabs
 * between the tries, the successes, the streak, the best streak, the latest tries, the drill's name and the part's.
 */
public record DrillResults(Map<Key, DrillRecord> records) {
    /** Those of a new player. */
    public static final DrillResults NONE = new DrillResults(Map.of());

    private static final String HEADER = "tetris-drill-results 1";

    /**
     * What a record is of.
     *
     * @param part a {@linkplain Attempt#part part} of the drill, or empty for all of it
     */
    public record Key(String drill, String part) {}

    public DrillResults {
        records = Collections.unmodifiableMap(new LinkedHashMap<>(records));
    }

    /** Returns the record of the drill with a {@linkplain Drill#name name}. */
    public DrillRecord of(String drill) {
        return of(drill, "");
    }

    public DrillRecord of(String drill, String part) {
        return records.getOrDefault(new Key(drill, part), DrillRecord.NONE);
    }

    /** Returns the names of the drills that have been tried, in the order of their first tries. */
    public List<String> drills() {
        return records.keySet().stream().map(Key::drill).distinct().toList();
    }

    /** Returns these results with one more try. */
    public DrillResults after(String drill, Optional<String> part, boolean success) {
        Map<Key, DrillRecord> changed = new LinkedHashMap<>(records);
        changed.put(new Key(drill, ""), of(drill).after(success));
        part.ifPresent(name -> changed.put(new Key(drill, name), of(drill, name).after(success)));
        return new DrillResults(changed);
    }

    /** Returns the text that {@link #parse} reads. */
    public String text() {
        StringBuilder text = new StringBuilder(HEADER + "\n");
        records.forEach((key, record) -> text.append(String.join(
                                "\t",
                                Long.toString(record.tries()),
                                Long.toString(record.successes()),
                                Long.toString(record.streak()),
                                Long.toString(record.bestStreak()),
                                record.recent(),
                                key.drill,
                                key.part)
                        .strip())
                .append('\n'));
        return text.toString();
    }

    /**
     * Reads results.
     *
     * @throws IllegalArgumentException naming the line of a mistake
     */
    public static DrillResults parse(String text) {
        List<Line> lines = Line.of(text);
        if (lines.isEmpty()) {
            return NONE;
        } else if (!lines.get(0).text().equals(HEADER)) {
            throw lines.get(0).mistake("expected " + Messages.quoted(HEADER) + "; a later version may have written it");
        }
        Map<Key, DrillRecord> records = new LinkedHashMap<>();
        for (Line line : lines.subList(1, lines.size())) {
            if (!line.text().matches("(\\d{1,15}\t){4}[-+]+(\t[^\t]+){1,2}")) {
                throw line.mistake("expected four counts, the latest tries and a name");
            }
            String[] cells = line.text().split("\t", -1);
            Arrays.setAll(cells, i -> SafeText.oneLine(cells[i]));
            if (cells[5].isEmpty()) {
                throw line.mistake("the drill's name is missing");
            }
            try {
                records.put(
                        new Key(cells[5], cells.length > 6 ? cells[6] : ""),
                        new DrillRecord(
                                Long.parseLong(cells[0]),
                                Long.parseLong(cells[1]),
                                Long.parseLong(cells[2]),
                                Long.parseLong(cells[3]),
                                cells[4]));
            } catch (IllegalArgumentException wrong) {
                throw line.mistake(String.valueOf(wrong.getMessage()));
            }
        }
        return new DrillResults(records);
    }
}
