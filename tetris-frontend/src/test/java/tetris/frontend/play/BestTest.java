package tetris.frontend.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tetris.core.Goal;
import tetris.core.Setup;
import tetris.core.format.InputWords;
import tetris.core.rules.Rules;
import tetris.core.rules.TickRate;

class BestTest {
    private final Rules rules = Rules.named("guideline");
    private final Best best = new Best(List.of(Duration.ofMillis(300)));

    private static Run play(Run run, String words) {
        return run.play(InputWords.parse(words, TickRate.CONTINUOUS));
    }

    @Test
    void aSpinThatClearsNothingLeavesTheLagAsItWas() {
        Setup setup =
                Setup.of(rules, 1).withGoal(new Goal.Lines(5)).withQueue("IT").withBoard(rules.board("""
                .XX.......
                XXX....XXX
                """));
        Run cleared = play(Run.start(setup), "wait:500ms hard");
        assertThat(best.lag(cleared)).hasMillis(200);

        Run spun = play(cleared, "wait:900ms left left left " + "soft ".repeat(20) + "cw hard");
        assertThat(spun.stats().spins()).isOne();
        assertThat(best.lag(spun)).hasMillis(200);
    }

    @Test
    void soDoesAClearThatDigsNothing() {
        Setup setup =
                Setup.of(rules, 1).withGoal(new Goal.Dig(2)).withQueue("I").withBoard(rules.board("XXX....XXX"));
        Run run = play(Run.start(setup), "wait:500ms hard");
        assertThat(run.state().lines()).isOne();
        assertThat(run.stats().split()).isEqualTo(new Stats.Split(0, 0));
    }
}
