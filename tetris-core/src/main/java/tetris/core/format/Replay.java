package tetris.core.format;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Setup;
import tetris.core.rules.Ending;
import tetris.core.search.Placement;
import tetris.core.text.Messages;
import tetris.core.text.SafeText;

/**
 * A stored game, finished or not. A {@link Recording} makes one.
 *
 * @param summary how it was set up and how it came out
 * @param inputs every input of the game, in order
 * @param landings where each piece locked, which keeps the game viewable if a later engine plays the inputs differently
 * @param opponent the other side's game, if this is one side of a {@link Match}
 */
public record Replay(Summary summary, List<Input> inputs, List<Landing> landings, Optional<Replay> opponent) {
    /** The maximum length of a replay's text, in characters. */
    public static final int MAX_LENGTH = 32_000_000;

    /** The maximum number of inputs for one side: about twelve hours of fast play. */
    public static final int MAX_INPUTS = 2_000_000;

    /** The maximum number of landings for one side. */
    public static final int MAX_PIECES = 250_000;

    /**
     * What a list of games needs to know about one, without its inputs.
     *
     * @param setup how the game began
     * @param tags the writer's own notes, such as the date; names are lower-case letters and dashes
     * @param result how it came out
     */
    public record Summary(Setup setup, Map<String, String> tags, Result result) {
        /** Refuses a tag that would not read back as it is. */
        public Summary {
            tags = Collections.unmodifiableMap(new TreeMap<>(tags));
            tags.forEach((name, value) -> {
                if (name.isEmpty()
                        || !name.chars().allMatch(letter -> letter == '-' || (letter >= 'a' && letter <= 'z'))
                        || !value.equals(SafeText.oneLine(value))) {
                    throw new IllegalArgumentException(
                            Messages.refusal("tags", name, "a lower-case name, and a value of one trimmed line"));
                }
            });
        }

        /** Returns the game time at the end. */
        public Duration time() {
            return setup.rules().timing().rate().duration(result.ticks);
        }
    }

    /**
     * A game's totals at its last input.
     *
     * @param ending why it is over, if it is; a game that outlasts its opponent is won
     * @param score points
     * @param lines rows cleared
     * @param level the level reached
     * @param pieces pieces locked
     * @param ticks game time
     * @param grade if the rules have grades
     */
    public record Result(
            Optional<Ending> ending,
            long score,
            long lines,
            int level,
            long pieces,
            long ticks,
            Optional<String> grade) {
        /** Returns a state's totals. */
        public static Result of(GameState state) {
            return new Result(
                    state.ending(),
                    state.score(),
                    state.lines(),
                    state.level(),
                    state.pieces(),
                    state.tick(),
                    state.grade());
        }
    }

    /**
     * Where a piece locked.
     *
     * @param tick when
     * @param placement where
     * @param held whether hold was used since the lock before
     */
    public record Landing(long tick, Placement placement, boolean held) {}

    /** Copies the lists, and refuses an opponent that could not have been in a match with this game. */
    public Replay {
        inputs = List.copyOf(inputs);
        landings = List.copyOf(landings);
        Setup setup = summary.setup;
        opponent = opponent.map(other -> other.asOpponentOf(setup));
    }

    /** Makes the replay of a game that was played alone. */
    public Replay(Summary summary, List<Input> inputs, List<Landing> landings) {
        this(summary, inputs, landings, Optional.empty());
    }

    /**
     * Returns this game as one side of a match. The other side's tags are not kept.
     *
     * @throws IllegalArgumentException unless both have the same rules, seed and queue
     */
    public Replay against(Replay other) {
        Result own = summary.result;
        boolean won = Match.winner(own.ending, other.summary.result.ending).equals(Optional.of(Match.Side.LEFT));
        Optional<Ending> ending = won ? Optional.of(Ending.WON) : own.ending;
        Result result = new Result(ending, own.score, own.lines, own.level, own.pieces, own.ticks, own.grade);
        Summary untagged = new Summary(other.setup(), Map.of(), other.summary.result);
        return new Replay(
                new Summary(summary.setup, summary.tags, result),
                inputs,
                landings,
                Optional.of(new Replay(untagged, other.inputs, other.landings, other.opponent)));
    }

    /** A replay's text holds one set of rules, so the opponent's take the player's name, description and look. */
    private Replay asOpponentOf(Setup player) {
        if (opponent.isPresent() || !player.canPlayAgainst(setup())) {
            throw new IllegalArgumentException("opponent: expected one game with the same rules, seed and queue");
        }
        Summary renamed = new Summary(setup().withRules(player.rules()), summary.tags, summary.result);
        return new Replay(renamed, inputs, landings);
    }

    /** Returns whether the game is finished, as recorded. A match is finished when either side's game is. */
    public boolean isOver() {
        return summary.result.ending.isPresent()
                || opponent.filter(Replay::isOver).isPresent();
    }

    /**
     * Returns who won the match, as recorded: {@code LEFT} is this game and {@code RIGHT} its opponent. There is no
     * winner in a draw, an unfinished match or a game that was played alone.
     */
    public Optional<Match.Side> winner() {
        return opponent.flatMap(other -> Match.winner(summary.result.ending, other.summary.result.ending));
    }

    /**
     * Reads a replay's text.
     *
     * @throws IllegalArgumentException naming the line that is wrong, or the limit that is passed
     */
    public static Replay parse(String text) {
        return new SummaryReader().readWhole(text);
    }

    /**
     * Returns the text that {@link #parse} reads back as an equal replay.
     *
     * @throws IllegalArgumentException if it is past a limit of the format; see {@link Recording#isFull()}
     */
    public String text() {
        return ReplayWriter.write(this);
    }

    /** Returns how the game began. */
    public Setup setup() {
        return summary.setup;
    }

    /**
     * Plays the inputs again and checks them against the recorded landings and result. In a match it does so for both
     * sides. If the match was {@linkplain tetris.core.Origin#LOCAL played on one machine}, it also checks that each was
     * given the garbage that the other sent.
     *
     * @throws Mismatch if the game comes out differently
     */
    public GameState verify() {
        return Replaying.verify(this).get(0).state();
    }

    /**
     * Returns this replay if it {@linkplain #verify verifies}. Otherwise returns one that puts each piece where and
     * when it was recorded to lock, for as long as the rules allow.
     */
    public Replay viewable() {
        try {
            verify();
            return this;
        } catch (Mismatch drifted) {
            Replay placed = Replaying.fromLandings(this);
            return opponent.map(other -> placed.against(other.viewable())).orElse(placed);
        }
    }

    /** Says that a replay's inputs do not lead to what it recorded. */
    public static final class Mismatch extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Mismatch(String difference) {
            super(difference);
        }
    }
}
