package tetris.frontend.mistakes;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tetris.core.Input;
import tetris.core.bot.Reason;
import tetris.core.bot.Verdict;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.search.Placement;
import tetris.core.text.Messages;
import tetris.core.text.Names;
import tetris.frontend.Mode;
import tetris.frontend.replay.ReviewedMove;

/**
 * One mistake in the deck. Its text is a replay of one piece, with the rest in tags. So it holds its own rules, and
 * outlives the game that it came from.
 *
 * @param played the move that was the mistake
 * @param reason what the review held against that move
 * @param removed whether the player has taken it out. It stays on file, so that another review does not bring it back
 */
public record Card(Moment moment, Placement played, Reason reason, Schedule schedule, boolean removed) {
    private static final String VERSION = "1";

    /**
     * Returns the card of a reviewed move. There is none unless the move is a mistake in the moment alone, since a card
     * must not be solved by making the same move again.
     */
    public static Optional<Card> of(ReviewedMove move, Mode mode, Instant now) {
        Moment moment = Moment.of(move.entry().state(), mode);
        Placement played = move.verdict().played();
        if (playing(moment, played).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(moment.judge(played))
                .filter(Verdict::isMistake)
                .flatMap(Verdict::reason)
                .map(reason -> new Card(moment, played, reason, Schedule.start(now), false));
    }

    /**
     * Reads a card from its replay.
     *
     * @throws IllegalArgumentException naming what is wrong
     */
    public static Card of(Replay replay) {
        Map<String, String> tags = replay.summary().tags();
        if (!tag(tags, "card").equals(VERSION)) {
            throw new IllegalArgumentException(
                    "tag.card: expected " + VERSION + "; a later version may have written it");
        }
        Moment moment = new Moment(replay.setup(), constant(Mode.class, tags, "mode"));
        Placement played = replay.landings().stream()
                .map(Replay.Landing::placement)
                .findFirst()
                .filter(move -> playing(moment, move).isPresent())
                .orElseThrow(() -> new IllegalArgumentException("it has no move that can be played in its position"));
        try {
            return new Card(
                    moment,
                    played,
                    constant(Reason.class, tags, "reason"),
                    new Schedule(
                            Integer.parseInt(tag(tags, "step")),
                            LocalDate.parse(tag(tags, "due")),
                            Instant.parse(tag(tags, "seen"))),
                    tags.containsKey("removed"));
        } catch (DateTimeException | NumberFormatException e) {
            throw new IllegalArgumentException(
                    "expected a number in tag.step, a day in tag.due and a time in tag.seen", e);
        }
    }

    /** Returns the replay that {@link #of(Replay)} reads. */
    public Replay replay() {
        Map<String, String> tags = new HashMap<>(Map.of(
                "card", VERSION,
                "mode", Names.of(moment.mode()),
                "reason", Names.of(reason),
                "step", Integer.toString(schedule.step()),
                "due", schedule.due().toString(),
                "seen", schedule.seen().toString()));
        if (removed) {
            tags.put("removed", "yes");
        }
        return playing(moment, played).orElseThrow().replay(tags);
    }

    /** Returns this card after a try. */
    public Card after(boolean solved, Instant now) {
        return new Card(moment, played, reason, schedule.after(solved, now), removed);
    }

    public Card asRemoved() {
        return new Card(moment, played, reason, schedule, true);
    }

    /** Returns the game in which a move is made, if it can be. It cannot if hold brought in a piece that was not shown. */
    private static Optional<Recording> playing(Moment moment, Placement move) {
        try {
            return Optional.of(Recording.start(moment.setup()).step(Input.place(move)))
                    .filter(after -> after.state().pieces() > 0);
        } catch (IllegalArgumentException unreachable) {
            return Optional.empty();
        }
    }

    private static String tag(Map<String, String> tags, String name) {
        return Optional.ofNullable(tags.get(name))
                .orElseThrow(() -> new IllegalArgumentException("tag." + name + " is missing"));
    }

    private static <E extends Enum<E>> E constant(Class<E> type, Map<String, String> tags, String name) {
        String word = tag(tags, name);
        return Names.constant(type, word)
                .orElseThrow(() ->
                        new IllegalArgumentException("tag." + name + ": " + Messages.quoted(word) + " is not known"));
    }
}
