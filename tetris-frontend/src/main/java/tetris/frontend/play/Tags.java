package tetris.frontend.play;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tetris.core.Setup;
import tetris.core.bot.Difficulty;
import tetris.core.format.Replay;
import tetris.core.text.Messages;
import tetris.core.text.Names;
import tetris.frontend.Mode;

/**
 * What the kit notes in a replay.
 *
 * @param opponent the bot's level, in versus
 * @param date when the game began
 * @param assisted whether the player undid a move, took a hint or took the game over from a replay
 * @param botDelay the time that the opponent lost because the machine thought too slowly
 */
public record Tags(Mode mode, Optional<Difficulty> opponent, Instant date, boolean assisted, Duration botDelay) {
    /** A bot that has lost more than one part in this many of a match was not the opponent that its level names. */
    private static final int TOLERATED_DELAY = 10;

    /** Keeps times to the millisecond, and refuses a date too far off for that. */
    public Tags {
        date = Instant.ofEpochMilli(date.toEpochMilli());
        opponent = mode.opponent(opponent);
        botDelay = botDelay.truncatedTo(ChronoUnit.MILLIS);
    }

    /** Makes the tags of a game that has just begun. */
    public Tags(Mode mode, Optional<Difficulty> opponent, Instant date, boolean assisted) {
        this(mode, opponent, date, assisted, Duration.ZERO);
    }

    /** Makes the tags of a game that is played alone. */
    public Tags(Mode mode, Instant date, boolean assisted) {
        this(mode, Optional.empty(), date, assisted);
    }

    /** Reads a replay's tags. One that was written by another program may have none. */
    public static Tags of(Replay.Summary summary) {
        Map<String, String> tags = summary.tags();
        Mode mode = Names.constant(Mode.class, tags.getOrDefault("mode", ""))
                .filter(named -> named.has(summary.setup().goal())
                        && named.goesWith(summary.setup().rules()))
                .or(() -> Arrays.stream(Mode.values())
                        .filter(any -> any.has(summary.setup().goal()))
                        .findFirst())
                .orElse(Mode.PRACTICE);
        try {
            Instant date = tags.containsKey("date") ? Instant.parse(tags.get("date")) : Instant.EPOCH;
            return new Tags(
                    mode,
                    Names.constant(Difficulty.class, tags.getOrDefault("opponent", "")),
                    date,
                    Names.yesOrNo(tags.getOrDefault("assisted", "no")).orElse(true),
                    millis(tags.getOrDefault("bot-delay", "0")));
        } catch (DateTimeException | ArithmeticException e) {
            throw new IllegalArgumentException(
                    Messages.refusal("tag.date", tags.getOrDefault("date", ""), "a time in UTC"), e);
        }
    }

    private static Duration millis(String digits) {
        if (!digits.matches("\\d{1,15}")) {
            throw new IllegalArgumentException(Messages.refusal("tag.bot-delay", digits, "a number of milliseconds"));
        }
        return Duration.ofMillis(Long.parseLong(digits));
    }

    public Map<String, String> asMap() {
        Map<String, String> tags = new HashMap<>(
                Map.of("mode", Names.of(mode), "date", date.toString(), "assisted", assisted ? "yes" : "no"));
        opponent.ifPresent(level ->
                tags.putAll(Map.of("opponent", Names.of(level), "bot-delay", Long.toString(botDelay.toMillis()))));
        return tags;
    }

    /** Returns whether a game of some length enters the score tables. */
    public boolean isRanked(Setup setup, Duration time) {
        return mode != Mode.PRACTICE
                && !assisted
                && !wasBotSlowed(time)
                && setup.gravity()
                && setup.autoLock()
                && (!setup.fixedLevel() || mode.keepsLevel(setup.rules()))
                && setup.board().isEmpty()
                && setup.queue().isEmpty();
    }

    /** Returns whether the opponent lost too much of a match of some length. */
    public boolean wasBotSlowed(Duration time) {
        return botDelay.multipliedBy(TOLERATED_DELAY).compareTo(time) > 0;
    }

    Tags withAssistance() {
        return new Tags(mode, opponent, date, true, botDelay);
    }

    Tags plusBotDelay(Duration more) {
        return new Tags(mode, opponent, date, assisted, botDelay.plus(more));
    }
}
