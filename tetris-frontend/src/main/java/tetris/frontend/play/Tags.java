package tetris.frontend.play;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tetris.core.Setup;
import tetris.core.bot.Difficulty;
import tetris.core.format.Replay;
import tetris.core.text.Words;
import tetris.frontend.Mode;

/**
 * What the kit notes in a replay.
 *
 * @param opponent the bot's level, in versus
 * @param date when the game began
 * @param assisted whether the player undid a move, took a hint or took the game over from a replay
 */
public record Tags(Mode mode, Optional<Difficulty> opponent, Instant date, boolean assisted) {
    /** Keeps the date to the millisecond, and refuses one too far off for that. */
    public Tags {
        date = Instant.ofEpochMilli(date.toEpochMilli());
        opponent = mode.opponent(opponent);
    }

    /** Makes the tags of a game that is played alone. */
    public Tags(Mode mode, Instant date, boolean assisted) {
        this(mode, Optional.empty(), date, assisted);
    }

    /** Reads a replay's tags. One that was written by another program may have none. */
    public static Tags of(Replay.Summary summary) {
        Map<String, String> tags = summary.tags();
        Mode mode = Words.constant(Mode.class, tags.getOrDefault("mode", ""))
                .filter(named -> named.has(summary.setup().goal()))
                .or(() -> Arrays.stream(Mode.values())
                        .filter(any -> any.has(summary.setup().goal()))
                        .findFirst())
                .orElse(Mode.PRACTICE);
        try {
            Instant date = tags.containsKey("date") ? Instant.parse(tags.get("date")) : Instant.EPOCH;
            return new Tags(
                    mode,
                    Words.constant(Difficulty.class, tags.getOrDefault("opponent", "")),
                    date,
                    Words.yesOrNo(tags.getOrDefault("assisted", "no")).orElse(true));
        } catch (DateTimeException | ArithmeticException e) {
            throw new IllegalArgumentException(
                    Words.refusal("tag.date", tags.getOrDefault("date", ""), "a time in UTC"), e);
        }
    }

    public Map<String, String> asMap() {
        Map<String, String> tags = new HashMap<>(
                Map.of("mode", Words.of(mode), "date", date.toString(), "assisted", assisted ? "yes" : "no"));
        opponent.ifPresent(level -> tags.put("opponent", Words.of(level)));
        return tags;
    }

    /** Returns whether a game enters the score tables. */
    public boolean isRanked(Setup setup) {
        return mode != Mode.PRACTICE
                && !assisted
                && setup.gravity()
                && setup.board().isEmpty()
                && setup.queue().isEmpty();
    }

    Tags withAssistance() {
        return new Tags(mode, opponent, date, true);
    }
}
