package tetris.frontend.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tetris.core.Goal;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.bot.Verdict;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;

class GameReviewTest {
    private static List<Double> losses(Replay replay) {
        return GameReview.of(replay, Side.LEFT, done -> true).moves().stream()
                .map(move -> move.verdict().loss())
                .toList();
    }

    /** Stacks nine pieces in the middle, nearly to the top. */
    private static Recording tower(Setup setup) {
        Recording game = Recording.start(setup.withQueue("O".repeat(16)));
        for (int i = 0; i < 9; i++) {
            game = game.step(Input.tap(Button.HARD_DROP));
        }
        return game;
    }

    @Test
    void theLastPiecesOfAWonSprintCostOnlyWhatTheyDelay() throws IOException {
        List<Double> losses =
                losses(Replay.parse(Files.readString(Path.of("src/test/resources/reviews/won-sprint.replay"))));
        assertThat(losses).hasSize(102).allMatch(loss -> loss < 3);
        assertThat(losses.get(99)).isBetween(0.4, 0.8);
        assertThat(losses.get(101)).isZero();
    }

    @Test
    void theStackThatIsLeftWhenTimeRunsOutCostsNothing() {
        Setup ultra = Setup.of(Rules.named("guideline"), 1).withGoal(new Goal.Time(Duration.ofSeconds(1)));
        assertThat(losses(tower(ultra).replay())).anyMatch(loss -> loss >= Verdict.MISTAKE);
        Recording won =
                tower(ultra).step(Input.ticks(ultra.rules().timing().rate().ticks("1s")));
        assertThat(losses(won.replay())).hasSize(9).allMatch(loss -> loss < Verdict.MISTAKE);
    }

    @Test
    void norDoesTheStackThatIsLeftWhenTheOpponentTopsOut() {
        Setup versus = Setup.of(Rules.named("guideline"), 1);
        Replay won = tower(versus)
                .replay()
                .against(tower(versus).step(Input.abandon()).replay());
        assertThat(losses(won)).hasSize(9).allMatch(loss -> loss < Verdict.MISTAKE);
    }
}
