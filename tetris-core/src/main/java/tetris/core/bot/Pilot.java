package tetris.core.bot;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Handling;
import tetris.core.Input;
import tetris.core.Tetris;
import tetris.core.rules.TickRate;
import tetris.core.search.Placement;
import tetris.core.simulation.PieceSimulation;
import tetris.core.simulation.TimedSearch;
import tetris.core.text.Messages;

/**
 * A bot's input controller: it plays a {@link Player}'s choices with real keys, under any rules. It leaves the first
 * third of a piece's time for thinking, then presses keys at even intervals, and drops the piece when the time is up.
 * Where gravity leaves less time than that, it hurries, up to one key a frame.
 *
 * <p>A {@link Driver} uses a pilot to play a running game. To do that yourself, call {@link #plan} on another thread
 * while the game goes on. When the plan arrives, and whenever anything else has touched the game, call {@link #resume},
 * and plan afresh if that gives nothing. If plans arrive within the time for thinking, the game is the same on every
 * machine.
 *
 * @param piecesPerSecond its pace, from 0.1 to 60
 */
public record Pilot(double piecesPerSecond) {
    /** Handling for a game that a pilot plays. Any will do, but with a slow soft drop its spins fall behind the pace. */
    public static final Handling HANDLING = Handling.DEFAULT.withSdf(Handling.INSTANT);

    private static final int THINKING_DIVISOR = 3;
    private static final int KEYS_PER_PIECE = 8;

    /** The keys must fit into this share of the time after which the piece would lock by itself. */
    private static final double SAFE_SHARE = 0.5;

    /** Refuses a pace that is out of range. */
    public Pilot {
        if (!(piecesPerSecond >= 0.1 && piecesPerSecond <= 60)) {
            throw new IllegalArgumentException(Messages.refusal("piecesPerSecond", piecesPerSecond, "0.1 to 60"));
        }
    }

    /**
     * Lets a player choose among the placements that keys can reach in time, and returns the keys. Between pieces it
     * plans for the one to come. There is no plan if the game ends first, or if nothing can lock the piece.
     *
     * @throws IllegalArgumentException if the player chooses a placement that it was not offered
     */
    public Optional<FlightPlan> plan(GameState state, Player player) {
        PieceSimulation start = start(state);
        if (!start.isRunning()) {
            return Optional.empty();
        }
        TimedSearch routes = search(state, start, true);
        if (routes.placements().isEmpty()) {
            return Optional.empty();
        }
        Placement choice = new Situation(start.state(), routes.placements()).choiceOf(player);
        PieceSimulation simulation = routes.to(choice)
                .orElseThrow(() -> new IllegalArgumentException("placement: no keys reach " + choice + " in time"));
        return Optional.of(plan(state, simulation));
    }

    /** Returns keys, from now on, that lock the piece in play or the one in hold at a target, if any can in time. */
    public Optional<FlightPlan> route(GameState state, Placement target) {
        PieceSimulation start = start(state);
        return start.isRunning()
                ? search(state, start, false).to(target).map(simulation -> plan(state, simulation))
                : Optional.empty();
    }

    /**
     * Returns the plan if it still works from this state, and otherwise a new {@linkplain #route route} to its target.
     * There is none if its piece has locked or can no longer get there, and then it is time for a new {@link #plan}.
     */
    public Optional<FlightPlan> resume(GameState state, FlightPlan plan) {
        if (state.pieces() != plan.piece()) {
            return Optional.empty();
        }
        return works(state, plan) ? Optional.of(plan) : route(state, plan.target());
    }

    /** Plans one piece and plays it, without a frontend. If there is no plan, it waits for what happens next. */
    public GameState play(GameState state, Player player) {
        long idle = state.nextDeadline().orElse(state.tick()) - state.tick();
        return Tetris.play(
                state,
                plan(state, player).map(plan -> plan.inputs(state.tick())).orElse(List.of(Input.ticks(idle))));
    }

    /** Returns a game with a piece in play, offering only what keys can reach if they start at once. */
    Situation reachable(GameState state) {
        return new Situation(state, search(state, start(state), false).placements());
    }

    private static boolean works(GameState state, FlightPlan plan) {
        PieceSimulation simulation = PieceSimulation.from(state);
        for (FlightPlan.Key key : plan.keys()) {
            simulation = simulation.until(key.tick());
            if (simulation.tick() != key.tick()) {
                return false;
            }
            simulation = simulation.key(key.input());
        }
        simulation = simulation.until(plan.end());
        return simulation.tick() == plan.end()
                && simulation
                        .locked()
                        .map(Placement::canonical)
                        .equals(Optional.of(plan.target().canonical()));
    }

    private static PieceSimulation start(GameState state) {
        return PieceSimulation.from(state).released().untilSpawned();
    }

    private TimedSearch search(GameState state, PieceSimulation start, boolean thinks) {
        TickRate rate = state.rules().timing().rate();
        long pieceTicks = rate.ticks(Duration.ofNanos(Math.round(1e9 / piecesPerSecond)));
        PieceSimulation idle = start.until(start.tick() + (long) (pieceTicks / SAFE_SHARE));
        long usable = idle.isRunning() ? pieceTicks : (long) ((idle.tick() - start.tick()) * SAFE_SHARE);
        long thinking = usable / THINKING_DIVISOR;
        // A piece's time runs from the last lock, so the entry delay (ARE) counts as time to think.
        long begun = state.tick() - (thinks ? 0 : thinking);
        TimedSearch.Pace pace = new TimedSearch.Pace(
                begun + thinking, Math.max(rate.frame(), usable / KEYS_PER_PIECE), begun + pieceTicks);
        boolean mayHold = Situation.of(start.state()).activeAfterHold().isPresent();
        return new TimedSearch(PieceSimulation.from(state).released(), pace, mayHold);
    }

    private static FlightPlan plan(GameState state, PieceSimulation simulation) {
        List<FlightPlan.Key> keys = simulation.keys().stream()
                .map(key -> new FlightPlan.Key(key.tick(), key.input()))
                .toList();
        return new FlightPlan(state.pieces(), simulation.locked().orElseThrow().canonical(), keys, simulation.tick());
    }
}
