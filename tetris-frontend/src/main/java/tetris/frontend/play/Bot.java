package tetris.frontend.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.bot.Contender;
import tetris.core.bot.Difficulty;
import tetris.core.bot.Driver;
import tetris.core.bot.Pilot;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Style;
import tetris.frontend.Mode;

/** A bot that plays one side of a live game. Its {@link Driver} plans on another thread, and the game never waits. */
public final class Bot {
    /** The paces at which a bot can be watched, in pieces a second. */
    private static final List<Double> PACES = List.of(0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0);

    private static final double DEFAULT_PACE = 2;

    /** The search effort of a bot that is being watched. At a slower pace, each piece gets more of it. */
    private static final int NODES_PER_SECOND = 60_000;

    final Side side;
    private final Driver driver;
    private double pace;

    private Bot(Side side, Contender contender, Executor thinker) {
        this.side = side;
        driver = new Driver(contender, thinker);
        pace = contender.pilot().piecesPerSecond();
    }

    static Bot opponent(Difficulty difficulty, Executor thinker) {
        return new Bot(Side.RIGHT, difficulty, thinker);
    }

    /** Returns a bot for the player's side, which plays a mode as well as it can at its pace. */
    static Bot standIn(Mode mode, Executor thinker) {
        return new Bot(Side.LEFT, bestAt(DEFAULT_PACE, mode), thinker);
    }

    /** Returns a player that plays for what a mode asks. In a sprint that is any clear, and no spins. */
    public static SearchPlayer suited(Mode mode, SearchPlayer player) {
        return mode == Mode.SPRINT ? player.withStyle(Style.SURVIVE) : player;
    }

    private static Contender bestAt(double pace, Mode mode) {
        return Contender.of(suited(mode, SearchPlayer.withNodes((int) (NODES_PER_SECOND / pace))), new Pilot(pace));
    }

    /** Returns its pieces a second. */
    double pace() {
        return pace;
    }

    /** Makes a watched bot one pace slower (-1) or faster (1), from the next piece on. */
    void changePace(int direction, Mode mode) {
        pace = PACES.get(Math.max(0, Math.min(PACES.size() - 1, PACES.indexOf(pace) + direction)));
        driver.switchTo(bestAt(pace, mode));
    }

    boolean isThinking() {
        return driver.isPlanning();
    }

    long due() {
        return driver.due();
    }

    Duration delay(GameState state) {
        return driver.delay(state);
    }

    void prepare(GameState state) {
        driver.prepare(state);
    }

    Optional<Input> key(GameState state) {
        return driver.key(state);
    }

    void forget() {
        driver.reset();
    }
}
