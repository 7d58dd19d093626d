package tetris.frontend.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.Tetris;
import tetris.core.bot.Difficulty;
import tetris.core.bot.FlightPlan;
import tetris.core.bot.Pilot;
import tetris.core.bot.Player;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Style;
import tetris.core.rules.TickRate;
import tetris.frontend.Mode;

/**
 * Presses one side's keys while the clock runs. It thinks on another thread, and the game never waits for it: a plan
 * that comes too late for its first key is made again, from where the piece will be by then.
 */
public final class Bot {
    /** The paces at which it can be watched, in pieces a second. */
    private static final List<Double> PACES = List.of(0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0);

    private static final double USUAL_PACE = 2;

    /** A bot that is watched searches about this much a second, so a slower one plays better. */
    private static final int NODES_A_SECOND = 60_000;

    /** The least head start that a second plan is given. */
    private static final int LEAD_FRAMES = 3;

    final Side side;
    private final Executor thinker;
    private Pilot pilot;
    private Player player;

    private Optional<CompletableFuture<Optional<FlightPlan>>> thought = Optional.empty();
    private Optional<FlightPlan> plan = Optional.empty();

    /** The head start of the plan that is on its way, in ticks. It grows each time that one is too late. */
    private long lead;

    /** Having found nothing to do, it rests until this tick. */
    private long restsUntil;

    /** The tick at which the plan that is on its way was asked for. */
    private long asked;

    /** The ticks that late plans have cost it. */
    private long lost;

    private Bot(Side side, Pilot pilot, Player player, Executor thinker) {
        this.side = side;
        this.pilot = pilot;
        this.player = player;
        this.thinker = thinker;
    }

    static Bot opponent(Difficulty difficulty, Executor thinker) {
        return new Bot(Side.RIGHT, difficulty.pilot(), difficulty.player(), thinker);
    }

    /** Returns a bot for the player's side, which plays a mode as well as it can at its pace. */
    static Bot standIn(Mode mode, Executor thinker) {
        return new Bot(Side.LEFT, new Pilot(USUAL_PACE), bestAt(USUAL_PACE, mode), thinker);
    }

    /** Returns a player that plays for what a mode asks. In a sprint that is any clear, and no spins. */
    public static SearchPlayer suited(Mode mode, SearchPlayer player) {
        return mode == Mode.SPRINT ? player.withStyle(Style.SURVIVE) : player;
    }

    private static Player bestAt(double pace, Mode mode) {
        return suited(mode, SearchPlayer.withNodes((int) (NODES_A_SECOND / pace)));
    }

    /** Returns its pieces a second. */
    double pace() {
        return pilot.piecesPerSecond();
    }

    /** Makes a stand-in one pace slower (-1) or faster (1), from the next piece on. */
    void changePace(int direction, Mode mode) {
        pilot = new Pilot(PACES.get(Math.max(0, Math.min(PACES.size() - 1, PACES.indexOf(pace()) + direction))));
        player = bestAt(pace(), mode);
    }

    /** Returns whether a plan is on its way. */
    boolean isThinking() {
        return thought.isPresent();
    }

    /** Returns the tick at which it next needs {@link #key}, unless a plan arrives before. */
    long due() {
        return isThinking() ? Long.MAX_VALUE : plan.map(FlightPlan::due).orElse(restsUntil);
    }

    /** Returns the time that it has lost to late plans. One that is yet to come is late after a whole piece's time. */
    Duration delay(GameState state) {
        TickRate rate = state.rules().timing().rate();
        long overdue = state.tick() - asked - Math.round(rate.perSecond() / pace());
        return rate.duration(lost + (isThinking() ? Math.max(0, overdue) : 0));
    }

    /** Starts to think if it has nothing left to do. */
    void prepare(GameState state) {
        plan = plan.filter(known -> !known.keys().isEmpty() || state.tick() < known.end());
        if (plan.isEmpty() && !isThinking() && state.tick() >= restsUntil) {
            lead = 0;
            think(state, Optional.empty());
        }
    }

    /** Returns the key to press at this very tick, if there is one. Takes and asks for plans as it needs them. */
    Optional<Input> key(GameState state) {
        prepare(state);
        thought.filter(CompletableFuture::isDone).ifPresent(done -> take(done.join(), state));
        Optional<FlightPlan> now = plan.filter(known -> !known.keys().isEmpty() && known.due() == state.tick());
        now.ifPresent(known -> plan = Optional.of(known.rest()));
        return now.map(known -> known.keys().get(0).input());
    }

    /** Drops what it had in mind, since the game has gone back in time. */
    void forget() {
        thought = Optional.empty();
        plan = Optional.empty();
        restsUntil = 0;
    }

    private void take(Optional<FlightPlan> arrived, GameState state) {
        thought = Optional.empty();
        int frame = state.rules().timing().rate().frame();
        if (arrived.isEmpty()) {
            restsUntil = state.nextDeadline().orElse(Long.MAX_VALUE);
        } else if (arrived.get().due() >= state.tick()) {
            plan = arrived;
        } else {
            lead = Math.max((long) LEAD_FRAMES * frame, 2 * lead);
            lost += state.tick() + lead - arrived.get().due();
            think(state, arrived);
        }
    }

    /** Plans from its lead ahead, for the target of a late plan if the piece can still get there. */
    private void think(GameState state, Optional<FlightPlan> late) {
        asked = state.tick();
        Pilot hands = pilot;
        Player head = player;
        Input wait = Input.ticks(lead);
        thought = Optional.of(CompletableFuture.supplyAsync(
                () -> {
                    GameState then = Tetris.step(state, wait);
                    return late.flatMap(old -> hands.resume(then, old)).or(() -> hands.plan(then, head));
                },
                thinker));
    }
}
