package tetris.core.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tetris.core.format.ReplaySections.Section;
import tetris.core.rules.Rules;
import tetris.core.text.Line;

/**
 * Reads the summaries of many replays. It skips their inputs and parses each distinct set of rules once, which makes a
 * folder quick to list. It is not for use by two threads at once.
 */
public final class SummaryReader {
    private final Map<List<String>, Rules> knownRules = new HashMap<>();

    /** Makes a reader that has seen no rules yet. */
    public SummaryReader() {}

    /** Reads a whole replay as {@link Replay#parse} does, but parses its rules only if it has not seen them. */
    public Replay readWhole(String text) {
        return ReplayReader.read(text, this);
    }

    /**
     * Returns the summary of a replay's text, and checks that the rest is there without parsing it.
     *
     * @throws IllegalArgumentException naming the line that is wrong
     */
    public Replay.Summary read(String text) {
        return read(new ReplaySections(text));
    }

    Replay.Summary read(ReplaySections sections) {
        ReplayHeader header = new ReplayHeader(sections.keys(Section.KEYS));
        String name = header.rulesName();
        String file = atTheirLineNumbers(sections.keys(Section.RULES));
        return header.summary(knownRules.computeIfAbsent(
                List.of(name, file.stripLeading()), unseen -> Rules.parseStored(name, file)));
    }

    /** Joins lines, padded with empty ones so that an error in the rules reports its line number in the replay. */
    private static String atTheirLineNumbers(List<Line> lines) {
        StringBuilder file = new StringBuilder();
        int number = 1;
        for (Line line : lines) {
            file.append("\n".repeat(line.number() - number)).append(line.text());
            number = line.number();
        }
        return file.toString();
    }
}
