package tetris.core.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tetris.core.Input;
import tetris.core.format.ReplaySections.Section;
import tetris.core.rules.Rules;
import tetris.core.text.Line;
import tetris.core.text.Messages;

/** Reads a whole replay. {@link ReplayWriter} is its mirror. */
final class ReplayReader {
    private final ReplaySections sections;
    private final Rules rules;
    private final List<Input> inputs = new ArrayList<>();
    private final List<Replay.Landing> landings = new ArrayList<>();

    /** Reads one side's play. */
    private ReplayReader(ReplaySections sections, Rules rules, Section inputSection, Section landingSection) {
        this.sections = sections;
        this.rules = rules;
        InputCache cache = new InputCache(token -> ReplayTokens.input(token, rules));
        tokens(inputSection, token -> inputs.add(cache.read(token)));
        tokens(landingSection, this::land);
    }

    static Replay read(String text, SummaryReader summaries) {
        ReplaySections sections = new ReplaySections(text);
        Replay.Summary summary = summaries.read(sections);
        Rules rules = summary.setup().rules();
        ReplayReader own = new ReplayReader(sections, rules, Section.INPUTS, Section.LANDINGS);
        Optional<Replay> opponent = sections.isMatch() ? Optional.of(opponent(sections, rules)) : Optional.empty();
        return new Replay(summary, own.inputs, own.landings, opponent);
    }

    private static Replay opponent(ReplaySections sections, Rules rules) {
        Replay.Summary summary = new ReplayHeader(sections.keys(Section.OPPONENT)).summary(rules);
        ReplayReader play = new ReplayReader(sections, rules, Section.OPPONENT_INPUTS, Section.OPPONENT_LANDINGS);
        return new Replay(summary, play.inputs, play.landings);
    }

    private void land(String token) {
        long previous =
                landings.isEmpty() ? 0 : landings.get(landings.size() - 1).tick();
        landings.add(ReplayTokens.landing(token, previous, rules));
    }

    private void tokens(Section section, Consumer<String> reader) {
        sections.lines(section)
                .forEach(line -> Line.forEachWord(line.text(), token -> {
                    try {
                        reader.accept(token);
                    } catch (IllegalArgumentException unreadable) {
                        throw line.mistake(Messages.quoted(token) + " is not part of a replay");
                    }
                    ReplaySections.checkCounts(inputs.size(), landings.size());
                }));
    }
}
