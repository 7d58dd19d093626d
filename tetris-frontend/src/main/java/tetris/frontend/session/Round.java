package tetris.frontend.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;

/** One game played alone, or the two games of one round of a match. It is immutable. */
public abstract sealed class Round permits LocalRound, OnlineRound {
    /** One for each side, from the left. */
    private final List<TrackedGame> games;

    Round(List<TrackedGame> games) {
        this.games = List.copyOf(games);
    }

    /** Starts a round with one setup for each side. */
    public static Round start(List<Setup> setups) {
        return of(setups.stream().map(TrackedGame::start).toList());
    }

    /** Joins one or two games that are under way. */
    public static Round of(List<TrackedGame> games) {
        return LocalRound.join(games);
    }

    /** Starts a round in which the left side is played here, and the right on another machine. */
    public static Round online(Setup setup) {
        TrackedGame start = TrackedGame.start(setup);
        return OnlineRound.join(List.of(start, start));
    }

    /** Returns the sides that play, from the left. A game played alone is on the left. */
    public List<Side> sides() {
        return isMatch() ? List.of(Side.LEFT, Side.RIGHT) : List.of(Side.LEFT);
    }

    public boolean isMatch() {
        return games.size() == 2;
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

    public abstract boolean isOver();

    /** Returns the side that has reached its goal or outlasted the other, if one has. */
    public Optional<Side> winner() {
        if (!isMatch()) {
            return state().ending().filter(Ending.WON::equals).map(won -> Side.LEFT);
        }
        return Match.winner(state(Side.LEFT).ending(), state(Side.RIGHT).ending())
                .filter(side -> isOver());
    }

    public Replay replay(Map<String, String> tags) {
        Replay left = game(Side.LEFT).recording().replay(tags);
        return isMatch() ? left.against(game(Side.RIGHT).recording().replay()) : left;
    }

    /** Returns the tick at which the round must next be redrawn, if no key is pressed. */
    public abstract long nextChange(Stopwatch watch);

    /** Returns whether an input for a side would still count. */
    abstract boolean takesInputs(Side side);

    /** Plays one side's input. */
    abstract Round step(Side side, Input input);
}
