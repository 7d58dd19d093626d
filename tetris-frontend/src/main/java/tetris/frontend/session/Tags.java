package tetris.frontend.session;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tetris.core.Match.Side;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.format.Replay;
import tetris.core.text.Messages;
import tetris.core.text.Names;
import tetris.core.text.SafeText;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;

/**
 * The metadata that the kit stores in a replay, as its {@code tag.} keys.
 *
 * @param participants who played each side, from the left
 * @param score of the match, before this round
 * @param date when the game began, to the millisecond; the epoch if the replay does not say
 * @param assisted whether the player undid a move, took a hint or took the game over from a replay
 * @param botDelay the time that the bot lost because the machine was too slow for it
 * @param forfeits the reason of each bot that gave up, which is made one printable line of bounded length
 */
public record Tags(
        Mode mode,
        List<Participant> participants,
        MatchScore score,
        Instant date,
        boolean assisted,
        Duration botDelay,
        Map<Side, String> forfeits) {
    private static final int MAX_REASON = 200;

    /** A bot that was delayed for more than a tenth of a round played below its level, so that round is not ranked. */
    private static final int MAX_DELAY_DIVISOR = 10;

    /** What the tags call the left and the right side. */
    private static final List<String> SIDE_NAMES = List.of("player", "opponent");

    public Tags {
        participants = List.copyOf(participants);
        date = Instant.ofEpochMilli(date.toEpochMilli());
        botDelay = botDelay.truncatedTo(ChronoUnit.MILLIS);
        forfeits = forfeits.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        Map.Entry::getKey, forfeit -> SafeText.oneLine(forfeit.getValue(), MAX_REASON)));
    }

    /** Makes the tags of a round that no bot has forfeited. */
    public Tags(
            Mode mode,
            List<Participant> participants,
            MatchScore score,
            Instant date,
            boolean assisted,
            Duration botDelay) {
        this(mode, participants, score, date, assisted, botDelay, Map.of());
    }

    /** Makes the tags of a game that one person plays alone. */
    public Tags(Mode mode, Instant date, boolean assisted) {
        this(mode, List.of(Participant.HUMAN), MatchScore.SINGLE_ROUND, date, assisted, Duration.ZERO);
    }

    /**
     * Reads a replay's tags. One that was written by another program may have none.
     *
     * @throws IllegalArgumentException naming a tag whose value cannot be read
     */
    public static Tags of(Replay replay) {
        Map<String, String> tags = replay.summary().tags();
        List<Participant> participants = new ArrayList<>(List.of(participant(tags, Side.LEFT, Participant.HUMAN)));
        replay.opponent()
                .ifPresent(any ->
                        participants.add(participant(tags, Side.RIGHT, new Participant.Bot(Plan.USUAL_OPPONENT))));
        Map<Side, String> forfeits = new EnumMap<>(Side.class);
        for (Side side : List.of(Side.values()).subList(0, participants.size())) {
            Optional.ofNullable(tags.get(forfeitKey(side))).ifPresent(reason -> forfeits.put(side, reason));
        }
        return new Tags(
                mode(replay),
                participants,
                replay.opponent().isPresent()
                        ? MatchScore.parse(tags.getOrDefault("first-to", "1"), tags.getOrDefault("rounds", "0-0"))
                        : MatchScore.SINGLE_ROUND,
                date(tags.getOrDefault("date", "")),
                Names.yesOrNo(tags.getOrDefault("assisted", "no")).orElse(true),
                millis(tags.getOrDefault("bot-delay", "0")),
                forfeits);
    }

    /** Returns the tags as a replay holds them. */
    public Map<String, String> asMap() {
        Map<String, String> tags = new HashMap<>(
                Map.of("mode", Names.of(mode), "date", date.toString(), "assisted", assisted ? "yes" : "no"));
        for (int side = 0; side < participants.size(); side++) {
            Participant participant = participants.get(side);
            if (side > 0 || !(participant instanceof Participant.Human)) {
                tags.put(SIDE_NAMES.get(side), participant.word());
            }
            if (participant instanceof Participant.Person person) {
                if (person instanceof Participant.Remote || (!person.name().isEmpty() && participants.size() > 1)) {
                    tags.put(SIDE_NAMES.get(side) + "-name", person.name());
                }
            } else if (participant instanceof Participant.Bot
                    || participant instanceof Participant.Autoplayer
                    || participant instanceof Participant.Guest) {
                tags.put("bot-delay", Long.toString(botDelay.toMillis()));
            } else {
                throw new IllegalStateException("unhandled participant: " + participant);
            }
        }
        forfeits.forEach((side, reason) -> tags.put(forfeitKey(side), reason));
        if (score.hasRounds()) {
            tags.put("first-to", Integer.toString(score.firstTo()));
            tags.put("rounds", score.left() + "-" + score.right());
        }
        return tags;
    }

    public Participant participant(Side side) {
        return participants.get(index(side));
    }

    /** Returns the side whose result counts as the player's: that of the first person here, or else the left. */
    public Side ownSide() {
        return humanSides().stream().findFirst().orElse(Side.LEFT);
    }

    /** Returns who played against {@link #ownSide}, in a match. */
    public Optional<Participant> opponent() {
        return participants.size() == 1
                ? Optional.empty()
                : Optional.of(participant(ownSide().other()));
    }

    public List<Side> sides() {
        return List.of(Side.values()).subList(0, participants.size());
    }

    /** Returns the sides on which a person plays, from the left. */
    public List<Side> humanSides() {
        return sides().stream()
                .filter(side -> participant(side) instanceof Participant.Human)
                .toList();
    }

    /** Returns whether a side belongs to the people at this screen: they play it, or watch a bot play it for them.
     * In an imported match, the left side counts as local.
     */
    public boolean isLocal(Side side) {
        return (participant(side) instanceof Participant.Remote || participant(side) instanceof Participant.Guest)
                ? side == Side.LEFT && humanSides().isEmpty()
                : !(participant(side) instanceof Participant.Bot);
    }

    /**
     * Returns whether a game that lasted for the given time enters the score tables. These rank only one person, on the
     * left.
     */
    public boolean isRanked(Setup setup, Duration time) {
        return mode != Mode.PRACTICE
                && humanSides().equals(List.of(Side.LEFT))
                && participants.stream().noneMatch(Participant.Remote.class::isInstance)
                && participants.stream().noneMatch(Participant.Guest.class::isInstance)
                && opponent().isPresent() == (mode == Mode.VERSUS)
                && !assisted
                && !wasBotSlowed(time)
                && setup.origin() == Origin.LOCAL
                && setup.gravity()
                && setup.autoLock()
                && (!setup.fixedLevel() || mode.keepsLevel(setup.rules()))
                && !setup.startsFromPosition();
    }

    /** Returns whether the bot was delayed for too much of a round that lasted for the given time. */
    public boolean wasBotSlowed(Duration time) {
        return botDelay.multipliedBy(MAX_DELAY_DIVISOR).compareTo(time) > 0;
    }

    /** Returns a side's place in a list that runs from the left. */
    static int index(Side side) {
        return side == Side.LEFT ? 0 : 1;
    }

    /** Returns the tags of a match with its sides exchanged. */
    public Tags mirrored() {
        return new Tags(
                mode,
                List.of(participant(Side.RIGHT), participant(Side.LEFT)),
                new MatchScore(score.firstTo(), score.wins(Side.RIGHT), score.wins(Side.LEFT)),
                date,
                assisted,
                botDelay,
                forfeits.entrySet().stream()
                        .collect(Collectors.toMap(forfeit -> forfeit.getKey().other(), Map.Entry::getValue)));
    }

    Tags withAssistance() {
        return new Tags(mode, participants, score, date, true, botDelay, forfeits);
    }

    Tags plusBotDelay(Duration more) {
        return new Tags(mode, participants, score, date, assisted, botDelay.plus(more), forfeits);
    }

    Tags withForfeits(Map<Side, String> reasons) {
        return new Tags(mode, participants, score, date, assisted, botDelay, reasons);
    }

    private static String forfeitKey(Side side) {
        return SIDE_NAMES.get(index(side)) + "-forfeit";
    }

    /** Returns the tagged mode if the replay can be a game of it, and otherwise the first mode that it can be. */
    private static Mode mode(Replay replay) {
        Setup setup = replay.setup();
        boolean match = replay.opponent().isPresent();
        Optional<Mode> tagged =
                Names.constant(Mode.class, replay.summary().tags().getOrDefault("mode", ""));
        return Stream.concat(tagged.stream(), Stream.of(Mode.values()))
                .filter(mode -> mode.has(setup.goal()) && mode.goesWith(setup.rules()))
                .filter(mode -> match || mode != Mode.VERSUS)
                .findFirst()
                .orElse(Mode.PRACTICE);
    }

    private static Participant participant(Map<String, String> tags, Side side, Participant untagged) {
        String key = SIDE_NAMES.get(index(side));
        if (tags.getOrDefault(key, "").equalsIgnoreCase(Participant.Remote.WORD)) {
            return new Participant.Remote(tags.getOrDefault(key + "-name", ""));
        }
        Participant kind = Participant.named(tags.getOrDefault(key, "")).orElse(untagged);
        return kind instanceof Participant.Human human
                ? new Participant.Human(tags.getOrDefault(key + "-name", ""), human.device())
                : kind;
    }

    /** The library takes any text as a tag, so another program may have written its dates in another way. */
    private static Instant date(String text) {
        try {
            return Instant.ofEpochMilli(Instant.parse(text).toEpochMilli());
        } catch (DateTimeException | ArithmeticException e) {
            return Instant.EPOCH;
        }
    }

    private static Duration millis(String digits) {
        if (!digits.matches("\\d{1,15}")) {
            throw new IllegalArgumentException(Messages.refusal("tag.bot-delay", digits, "a number of milliseconds"));
        }
        return Duration.ofMillis(Long.parseLong(digits));
    }
}
