package tetris.frontend.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tetris.core.Goal;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.InputWords;
import tetris.core.rules.Rules;
import tetris.core.rules.TickRate;
import tetris.frontend.session.Stats;
import tetris.frontend.session.TrackedGame;

class PersonalBestTest {
    private final Rules rules = Rules.named("guideline");
    private final PersonalBest best = new PersonalBest(0, List.of(Duration.ofMillis(300)));

    private static TrackedGame play(TrackedGame start, String words) {
        TrackedGame game = start;
        for (Input input : InputWords.parse(words, TickRate.CONTINUOUS)) {
            game = game.step(input);
        }
        return game;
    }

    @Test
    void aSpinThatClearsNothingLeavesTheLagAsItWas() {
        Setup setup =
                Setup.of(rules, 1).withGoal(new Goal.Lines(5)).withQueue("IT").withBoard(rules.board("""
                .XX.......
                XXX....XXX
                """));
        TrackedGame cleared = play(TrackedGame.start(setup), "wait:500ms hard");
        assertThat(best.lag(cleared)).hasMillis(200);

        TrackedGame spun = play(cleared, "wait:900ms left left left " + "soft ".repeat(20) + "cw hard");
        assertThat(spun.stats().spins()).isOne();
        assertThat(best.lag(spun)).hasMillis(200);
    }

    @Test
    void soDoesAClearThatDigsNothing() {
        Setup setup =
                Setup.of(rules, 1).withGoal(new Goal.Dig(2)).withQueue("I").withBoard(rules.board("XXX....XXX"));
        TrackedGame run = play(TrackedGame.start(setup), "wait:500ms hard");
        assertThat(run.state().lines()).isOne();
        assertThat(run.stats().split()).isEqualTo(new Stats.Split(0, 0));
    }
}
