package tetris.frontend.seat;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.bot.Contender;
import tetris.core.bot.Driver;
import tetris.frontend.session.Seat;

/** A bot. Its {@link Driver} plans on another thread, and the game never waits for it. */
public final class BotSeat implements Seat {
    private final Driver driver;

    public BotSeat(Contender bot, Executor thinker) {
        driver = new Driver(bot, thinker);
    }

    /** Lets another bot play, from the next piece on. */
    public void switchTo(Contender other) {
        driver.switchTo(other);
    }

    @Override
    public Optional<String> forfeit() {
        return driver.forfeit();
    }

    @Override
    public Optional<Input> nextInput(GameState game) {
        return driver.key(game);
    }

    @Override
    public long due() {
        return driver.due();
    }

    @Override
    public boolean isThinking() {
        return driver.isPlanning();
    }

    @Override
    public Duration delay(GameState game) {
        return driver.delay(game);
    }

    /** It starts to plan at once: the first search is the slowest, and the countdown gives time for it. */
    @Override
    public void reset(GameState game) {
        driver.reset();
        driver.prepare(game);
    }
}
