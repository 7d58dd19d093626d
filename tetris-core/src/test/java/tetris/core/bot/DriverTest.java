package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.testing.Games;

class DriverTest {
    private static final Setup SETUP = Setup.of(Games.rules("guideline"), 1).withHandling(Pilot.HANDLING);

    /** Plays until some pieces have locked. Each plan takes the given ticks to arrive. */
    private static GameState drive(Driver driver, Queue<Runnable> planner, long lag, int pieces) {
        GameState state = Tetris.start(SETUP);
        while (state.pieces() < pieces) {
            Optional<Input> key = driver.key(state);
            long wait = driver.isPlanning() ? lag : driver.due() - state.tick();
            state = Tetris.step(state, key.orElse(Input.ticks(wait)));
            Optional.ofNullable(planner.poll()).ifPresent(Runnable::run);
        }
        return state;
    }

    @Test
    void playsWhatItsPilotWouldIfPlansArriveInTime() {
        GameState alone = Tetris.start(SETUP);
        while (alone.pieces() < 10) {
            alone = Difficulty.EASY.pilot().play(alone, Difficulty.EASY.player());
        }
        Queue<Runnable> planner = new ArrayDeque<>();
        Driver driver = new Driver(Difficulty.EASY, planner::add);
        assertThat(drive(driver, planner, 100, 10)).isEqualTo(alone);
        assertThat(driver.delay(alone)).isZero();
    }

    @Test
    void playsOnAndCountsTheDelayIfPlansAreLate() {
        Queue<Runnable> planner = new ArrayDeque<>();
        Driver driver = new Driver(Difficulty.EASY, planner::add);
        GameState end = drive(driver, planner, SETUP.rules().timing().rate().ticks("600ms"), 10);
        assertThat(end.board().height()).isLessThan(8);
        assertThat(driver.delay(end)).isPositive();
    }

    @Test
    void aDuelIsTheSameWithItsSidesSwapped() {
        Duration limit = Duration.ofSeconds(30);
        Contender other = Contender.of(Difficulty.MEDIUM.player(), new Pilot(1.7));
        Match one = Autoplay.duel(Match.start(SETUP), Difficulty.MEDIUM, other, limit);
        Match swapped = Autoplay.duel(Match.start(SETUP), other, Difficulty.MEDIUM, limit);
        assertThat(one.state(Side.RIGHT).position().tally().attack()).isPositive();
        assertThat(swapped.state(Side.LEFT)).isEqualTo(one.state(Side.RIGHT));
        assertThat(swapped.state(Side.RIGHT)).isEqualTo(one.state(Side.LEFT));
    }

    @Test
    void aPlayerThatChoosesWhatItWasNotOfferedIsRefused() {
        Driver driver = new Driver(Contender.of(Situation::active, new Pilot(2)), Runnable::run);
        assertThatIllegalArgumentException().isThrownBy(() -> driver.key(Tetris.start(SETUP)));
    }
}
