package tetris.core.bot;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Tetris;
import tetris.core.rules.TickRate;

/**
 * Drives a bot through a running game: it asks for a {@link FlightPlan} for each piece, and hands out that plan's keys
 * as their ticks come. It sees only its own game, so it can play alone or on either side of a match.
 *
 * <p>The caller owns the clock. It plays each input that {@link #key} gives, and once there is none, lets time pass up
 * to {@link #due()} at most. The game never waits for a plan: one that arrives too late for its first key is made
 * again, from where the piece will be by then.
 *
 * <p>A driver is mutable, and its methods are for one thread.
 */
public final class Driver {
    /** The least head start that a plan is given after a late one. */
    private static final int MIN_LEAD_FRAMES = 3;

    private final Executor planner;
    private Contender bot;

    private Optional<CompletableFuture<Optional<FlightPlan>>> pendingPlan = Optional.empty();
    private Optional<FlightPlan> plan = Optional.empty();

    /** How many ticks ahead of the game the pending plan starts. It doubles each time that a plan is late. */
    private long lead;

    /** When no plan was possible, the tick at which to try again. */
    private long retryTick;

    /** The tick at which the pending plan was asked for. */
    private long requestTick;

    private long ticksLost;

    private Optional<String> forfeit = Optional.empty();

    /**
     * Makes a driver for one game.
     *
     * @param planner where plans are worked out; with {@code Runnable::run} none is late, and the game is the same on
     *     every machine
     */
    public Driver(Contender bot, Executor planner) {
        this.bot = bot;
        this.planner = planner;
    }

    /** Lets another bot play, from the next plan on. */
    public void switchTo(Contender other) {
        bot = other;
    }

    /** Returns whether a plan has been asked for and not yet taken up. */
    public boolean isPlanning() {
        return pendingPlan.isPresent();
    }

    /** Returns why the player gave up, if it has thrown a {@link Forfeit}. */
    public Optional<String> forfeit() {
        return forfeit;
    }

    /** Returns the tick at which to call {@link #key} next, or {@link Long#MAX_VALUE} while it waits for a plan. */
    public long due() {
        return isPlanning() ? Long.MAX_VALUE : plan.map(FlightPlan::due).orElse(retryTick);
    }

    /** Returns the game time lost to late plans. A pending plan counts as late after one piece's time. */
    public Duration delay(GameState state) {
        TickRate rate = state.rules().timing().rate();
        long pieceTicks = Math.round(rate.perSecond() / bot.pilot().piecesPerSecond());
        long overdue = isPlanning() ? Math.max(0, state.tick() - requestTick - pieceTicks) : 0;
        return rate.duration(ticksLost + overdue);
    }

    /** Asks for a plan if it needs one. {@link #key} does so too; call this to use the time before a game starts. */
    public void prepare(GameState state) {
        plan = plan.filter(current -> !current.keys().isEmpty() || state.tick() < current.end());
        if (plan.isEmpty() && !isPlanning() && state.tick() >= retryTick) {
            lead = 0;
            requestPlan(state, Optional.empty());
        }
    }

    /**
     * Returns the next input to play at the state's tick, if there is one. If the player throws a {@link Forfeit}, that input abandons the game.
     *
     * @throws IllegalArgumentException if the player chose a placement that it was not offered
     */
    public Optional<Input> key(GameState state) {
        prepare(state);
        try {
            pendingPlan.filter(CompletableFuture::isDone).ifPresent(done -> accept(result(done), state));
        } catch (Forfeit gaveUp) {
            forfeit = Optional.of(gaveUp.reason());
            pendingPlan = Optional.empty();
            retryTick = Long.MAX_VALUE;
            return Optional.of(Input.abandon());
        }
        Optional<FlightPlan> due = plan.filter(current -> !current.keys().isEmpty() && current.due() == state.tick());
        due.ifPresent(current -> plan = Optional.of(current.rest()));
        return due.map(current -> current.keys().get(0).input());
    }

    /** Drops its plans. Call it when the game jumps to another state, as after an undo. */
    public void reset() {
        pendingPlan = Optional.empty();
        plan = Optional.empty();
        retryTick = 0;
    }

    private void accept(Optional<FlightPlan> arrived, GameState state) {
        pendingPlan = Optional.empty();
        if (arrived.isEmpty()) {
            retryTick = state.nextDeadline().orElse(Long.MAX_VALUE);
        } else if (arrived.get().due() >= state.tick()) {
            plan = arrived;
        } else {
            long frame = state.rules().timing().rate().frame();
            lead = Math.max(MIN_LEAD_FRAMES * frame, 2 * lead);
            ticksLost += state.tick() + lead - arrived.get().due();
            requestPlan(state, arrived);
        }
    }

    /** Plans from {@link #lead} ticks ahead, keeping the target of a late plan if the piece can still get there. */
    private void requestPlan(GameState state, Optional<FlightPlan> late) {
        requestTick = state.tick();
        Pilot pilot = bot.pilot();
        Player player = bot.player();
        Input wait = Input.ticks(lead);
        pendingPlan = Optional.of(CompletableFuture.supplyAsync(
                () -> {
                    GameState then = Tetris.step(state, wait);
                    return late.flatMap(old -> pilot.resume(then, old)).or(() -> pilot.plan(then, player));
                },
                planner));
    }

    /** Rethrows a player's exception as it was thrown, wherever the player ran. */
    private static Optional<FlightPlan> result(CompletableFuture<Optional<FlightPlan>> done) {
        try {
            return done.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }
}
