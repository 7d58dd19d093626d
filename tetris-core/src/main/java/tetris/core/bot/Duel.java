package tetris.core.bot;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.format.MatchRecording;
import tetris.core.format.Replay;

/**
 * A match that two bots have played with real keys.
 *
 * @param recording both games
 * @param forfeits the reason of each side whose player threw a {@link Forfeit}
 */
public record Duel(MatchRecording recording, Map<Side, String> forfeits) {
    /** Copies the forfeits. */
    public Duel {
        forfeits = Map.copyOf(forfeits);
    }

    /**
     * Plays a match with {@link Pilot#HANDLING} until it is over. If its clock reaches the limit first, or its replay is
     * full, both games are abandoned, which is a draw.
     */
    public static Duel play(Setup setup, Contender left, Contender right, Duration limit) {
        Setup piloted = setup.withHandling(Pilot.HANDLING);
        Drivers drivers = new Drivers(left, right);
        MatchRecording played = drivers.play(
                MatchRecording.start(piloted, piloted),
                MatchRecording::match,
                (before, side, input) -> before.isFull() ? abandoned(before) : before.step(side, input),
                limit);
        return new Duel(abandoned(played), drivers.forfeits());
    }

    /** Returns the side that won, or nothing after a draw. */
    public Optional<Side> winner() {
        return recording.winner();
    }

    /** Returns the replay, in which the right side is the {@linkplain Replay#opponent() opponent}. */
    public Replay replay() {
        return recording.replay(Map.of());
    }

    private static MatchRecording abandoned(MatchRecording game) {
        return game.match().isOver()
                ? game
                : game.step(Side.LEFT, Input.abandon()).step(Side.RIGHT, Input.abandon());
    }

    /** Gives one side's input to a match, or to a recording of one. */
    interface Stepper<G> {
        G step(G game, Side side, Input input);
    }

    /** The drivers of both sides. They plan on the calling thread, so no plan is ever late. */
    record Drivers(Driver left, Driver right) {
        Drivers(Contender left, Contender right) {
            this(new Driver(left, Runnable::run), new Driver(right, Runnable::run));
        }

        /** Plays a match, or a recording of one, until it is over or its clock reaches a limit. */
        <G> G play(G start, Function<G, Match> matchOf, Stepper<G> stepper, Duration limit) {
            Match match = matchOf.apply(start);
            long end = match.state(Side.LEFT).rules().timing().rate().ticks(limit);
            G game = start;
            for (; !match.isOver() && match.tick() < end; match = matchOf.apply(game)) {
                // Both bots decide before either key is played, so neither sees the other's move of this tick.
                Map<Side, Input> keys = new EnumMap<>(Side.class);
                for (Side side : Side.values()) {
                    driver(side).key(match.state(side)).ifPresent(key -> keys.put(side, key));
                }
                for (Map.Entry<Side, Input> key : keys.entrySet()) {
                    game = stepper.step(game, key.getKey(), key.getValue());
                }
                long wait = Math.min(end, Math.min(left.due(), right.due())) - match.tick();
                game = stepper.step(game, Side.LEFT, Input.ticks(wait));
            }
            return game;
        }

        Map<Side, String> forfeits() {
            Map<Side, String> reasons = new EnumMap<>(Side.class);
            for (Side side : Side.values()) {
                driver(side).forfeit().ifPresent(reason -> reasons.put(side, reason));
            }
            return reasons;
        }

        private Driver driver(Side side) {
            return side == Side.LEFT ? left : right;
        }
    }
}
