package tetris.frontend.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.bot.Pilot;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;

/**
 * What is being played: one game, or the two sides of a match. Immutable.
 *
 * @param own the player's game, on the {@linkplain Side#LEFT left}
 * @param rival the opponent's, on the right
 */
public record Round(Run own, Optional<Run> rival) {
    /** Starts a game, alone or against a bot that has the same pieces. */
    static Round start(Setup setup, boolean opposed) {
        return new Round(
                Run.start(setup),
                opposed ? Optional.of(Run.start(setup.withHandling(Pilot.HANDLING))) : Optional.empty());
    }

    /** Makes a match. The sides of a replay that no longer plays as recorded may have stopped at different times. */
    static Round joined(Run own, Run rival) {
        long lead = own.state().tick() - rival.state().tick();
        return new Round(
                own.step(Input.ticks(Math.max(0, -lead))), Optional.of(rival.step(Input.ticks(Math.max(0, lead)))));
    }

    /** Returns the sides that play, from the left. */
    public List<Side> sides() {
        return rival.isPresent() ? List.of(Side.LEFT, Side.RIGHT) : List.of(Side.LEFT);
    }

    public Run run(Side side) {
        return side == Side.LEFT ? own : rival.orElseThrow();
    }

    /** Returns the player's game. */
    public GameState state() {
        return own.state();
    }

    /** Plays one side's input. Time passes for both. A game ends when its replay has no room for more. */
    Round step(Side side, Input input) {
        Round next = play(side, input);
        boolean full = next.own.recording().isFull()
                || next.rival.filter(other -> other.recording().isFull()).isPresent();
        return full ? next.play(Side.LEFT, Input.abandon()) : next;
    }

    private Round play(Side side, Input input) {
        if (rival.isEmpty()) {
            return new Round(own.step(input), rival);
        }
        Match match = Match.of(own.state(), rival.get().state()).step(side, input);
        return new Round(
                own.play(match.inputs(Side.LEFT)), Optional.of(rival.get().play(match.inputs(Side.RIGHT))));
    }

    public boolean isOver() {
        return own.state().isOver()
                || rival.filter(other -> other.state().isOver()).isPresent();
    }

    /** Returns whether a side has reached its goal or outlasted the other. */
    public boolean isWonBy(Side side) {
        return run(side).state().ending().map(Ending.WON::equals).orElseGet(() -> isOver() && !isWonBy(side.other()));
    }

    /** Returns it as a replay with the given tags. */
    public Replay replay(Map<String, String> tags) {
        Replay alone = own.recording().replay(tags);
        return rival.map(other -> alone.against(other.recording().replay(Map.of())))
                .orElse(alone);
    }

    /** Returns the tick at which its picture next changes by itself. */
    long nextChange(Stopwatch watch) {
        long next = Wells.nextChange(own, watch);
        return rival.map(other -> Math.min(next, Wells.nextChange(other, watch)))
                .orElse(next);
    }
}
