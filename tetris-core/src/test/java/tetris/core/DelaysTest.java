package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.testing.Games;

class DelaysTest {
    private static final Rules RULES = Rules.parse("delays", """
            base = guideline
            entry.delay = 100ms
            entry.delay-by-level = 1:400ms 5:200ms
            clear.delay = 10ms
            clear.delay-by-level = 5:20ms
            clear.delay-by-rows = 2:1s 4:2s
            lock.delay = 1:500ms 5:300ms
            """);

    private static long millisToNextPiece(int level, int rows) {
        Setup setup =
                Setup.of(RULES, 1).withLevel(level).withQueue("I").withBoard(RULES.board("#########.\n".repeat(rows)));
        return Games.play(setup, "cw right right right right hard")
                        .nextDeadline()
                        .orElseThrow()
                / 3;
    }

    @Test
    void theLevelAndTheRowsAddToTheDelays() {
        assertThat(millisToNextPiece(4, 0)).isEqualTo(500);
        assertThat(millisToNextPiece(5, 0)).isEqualTo(300);
        assertThat(millisToNextPiece(4, 1)).isEqualTo(510);
        assertThat(millisToNextPiece(4, 3)).isEqualTo(1510);
        assertThat(millisToNextPiece(5, 4)).isEqualTo(2330);
    }

    @Test
    void theLockDelayGoesByLevel() {
        for (int level = 4; level <= 5; level++) {
            GameState grounded =
                    Tetris.step(Tetris.start(Setup.of(RULES, 1).withLevel(level)), Input.slide(Button.SOFT_DROP));
            assertThat(Games.playToLock(grounded).time().toMillis()).isEqualTo(level == 4 ? 500 : 300);
        }
    }

    @Test
    void aStepThatNoGameCanUseIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RULES.with("clear.delay-by-rows", "9:1s"))
                .withMessageContaining("the rows that one piece clears");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RULES.with("lock.delay", "1:1s 2:0"))
                .withMessageContaining("lock.delay");
    }
}
