package tetris.frontend.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.format.MatchRecording;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;

/** One game played alone, or the two games of one round of a match. It is immutable. */
public final class Round {
    /** One for each side, from the left. */
    private final List<TrackedGame> games;

    /** Passes garbage between two games, and knows who has won. */
    private final Optional<MatchRecording> match;

    private Round(List<TrackedGame> games, Optional<MatchRecording> match) {
        this.games = games;
        this.match = match;
    }

    /** Starts a round with one setup for each side. */
    public static Round start(List<Setup> setups) {
        return of(setups.stream().map(TrackedGame::start).toList());
    }

    /** Joins one or two games that are under way. */
    public static Round of(List<TrackedGame> games) {
        return new Round(
                List.copyOf(games),
                games.size() == 1
                        ? Optional.empty()
                        : Optional.of(MatchRecording.of(
                                games.get(0).recording(), games.get(1).recording())));
    }

    /** Returns the sides that play, from the left. A game played alone is on the left. */
    public List<Side> sides() {
        return isMatch() ? List.of(Side.LEFT, Side.RIGHT) : List.of(Side.LEFT);
    }

    public boolean isMatch() {
        return match.isPresent();
    }

    public TrackedGame game(Side side) {
        return games.get(Tags.index(side));
    }

    public GameState state(Side side) {
        return game(side).state();
    }

    /** Returns the left side's game, whose clock and rules are those of the round. */
    public GameState state() {
        return state(Side.LEFT);
    }

    public boolean isOver() {
        return match.map(both -> both.match().isOver()).orElse(state().isOver());
    }

    /** Returns the side that has reached its goal or outlasted the other, if one has. */
    public Optional<Side> winner() {
        return isMatch()
                ? match.orElseThrow().winner()
                : state().ending().filter(Ending.WON::equals).map(won -> Side.LEFT);
    }

    public Replay replay(Map<String, String> tags) {
        return match.map(both -> both.replay(tags))
                .orElseGet(() -> game(Side.LEFT).recording().replay(tags));
    }

    /** Returns the tick at which the round must next be redrawn, if no key is pressed. */
    public long nextChange(Stopwatch watch) {
        long left = game(Side.LEFT).nextChange(watch);
        return isMatch() ? Math.min(left, game(Side.RIGHT).nextChange(watch)) : left;
    }

    /** Plays one side's input; a wait passes for both. Every game is abandoned when the replay nears its size limit. */
    Round step(Side side, Input input) {
        Round next = play(side, input);
        if (!next.isOver() && next.isFull()) {
            for (Side each : sides()) {
                next = next.play(each, Input.abandon());
            }
        }
        return next;
    }

    private boolean isFull() {
        return game(Side.LEFT).recording().isFull()
                || (isMatch() && game(Side.RIGHT).recording().isFull());
    }

    private Round play(Side side, Input input) {
        if (!isMatch()) {
            return new Round(List.of(game(side).step(input)), match);
        }
        MatchRecording next = match.orElseThrow().step(side, input);
        return new Round(
                sides().stream()
                        .map(each -> game(each)
                                .follow(next.recording(each), next.match().steps(each)))
                        .toList(),
                Optional.of(next));
    }
}
