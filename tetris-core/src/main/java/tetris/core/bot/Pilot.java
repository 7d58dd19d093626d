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
import tetris.core.text.Messages;

/**
 * The hands of a bot: it plays a {@link Player}'s choices with real keys, under any rules. It spends the first third of
 * a piece's time thinking, then presses keys evenly, and drops the piece when the time is up. Where gravity leaves less
 * time than that, it hurries, up to one key a frame.
 *
 * <p>A frontend calls {@link #plan} on another thread while the game goes on. When the plan arrives, and whenever
 * anything else has touched the game, it calls {@link #resume}, and plans afresh if that gives nothing. If plans arrive
 * within the time for thinking, the game is the same on every machine.
 *
 * @param piecesPerSecond its pace, from 0.1 to 60
 */
public record Pilot(double piecesPerSecond) {
    /** Handling for a game that a pilot plays. Any will do, but with a slow soft drop its spins fall behind the pace. */
    public static final Handling HANDLING = Handling.DEFAULT.withSdf(Handling.INSTANT);

    private static final int THINKING_SHARE = 3;
    private static final int KEYS_A_PIECE = 8;

    /** It fits its keys into this part of the time in which the piece would lock by itself. */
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
        Flight start = start(state);
        if (!start.isOn()) {
            return Optional.empty();
        }
        Routes routes = routes(state, start, true);
        if (routes.placements().isEmpty()) {
            return Optional.empty();
        }
        Placement choice = player.choose(new Situation(start.state(), routes.placements()));
        Flight flight = routes.to(choice)
                .orElseThrow(() -> new IllegalArgumentException("placement: no keys reach " + choice + " in time"));
        return Optional.of(plan(state, flight));
    }

    /** Returns keys, from now on, that lock the piece in play or the one in hold at a target, if any can in time. */
    public Optional<FlightPlan> route(GameState state, Placement target) {
        Flight start = start(state);
        return start.isOn()
                ? routes(state, start, false).to(target).map(flight -> plan(state, flight))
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
        return new Situation(state, routes(state, start(state), false).placements());
    }

    private static boolean works(GameState state, FlightPlan plan) {
        Flight flight = Flight.from(state);
        for (FlightPlan.Key key : plan.keys()) {
            flight = flight.until(key.tick());
            if (flight.tick() != key.tick()) {
                return false;
            }
            flight = flight.key(key.input());
        }
        flight = flight.until(plan.end());
        return flight.tick() == plan.end() && flight.locked().equals(Optional.of(plan.target()));
    }

    private static Flight start(GameState state) {
        return Flight.from(state).released().entered();
    }

    private Routes routes(GameState state, Flight start, boolean thinks) {
        TickRate rate = state.rules().timing().rate();
        long whole = rate.ticks(Duration.ofNanos(Math.round(1e9 / piecesPerSecond)));
        Flight idle = start.until(start.tick() + (long) (whole / SAFE_SHARE));
        long usable = idle.isOn() ? whole : (long) ((idle.tick() - start.tick()) * SAFE_SHARE);
        long thinking = usable / THINKING_SHARE;
        // The piece's time runs from the last lock, so a delay between pieces is time to think in.
        long begun = state.tick() - (thinks ? 0 : thinking);
        Routes.Pace pace =
                new Routes.Pace(begun + thinking, Math.max(rate.frame(), usable / KEYS_A_PIECE), begun + whole);
        return new Routes(Flight.from(state).released(), pace);
    }

    private static FlightPlan plan(GameState state, Flight flight) {
        return new FlightPlan(state.pieces(), flight.locked().orElseThrow(), flight.keys(), flight.tick());
    }
}
