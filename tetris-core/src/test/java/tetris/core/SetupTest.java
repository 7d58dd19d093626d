package tetris.core;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.testing.Games.rules;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import tetris.core.board.Board;

class SetupTest {
    private final Setup setup = Setup.of(rules("nes"), 1);

    @Test
    void whatCannotBePlayedIsRefusedByTheNameOfItsField() {
        assertRefused(() -> setup.withLevel(20), "level: '20' is not accepted; expected 0 to 19");
        assertRefused(() -> setup.withQueue("TQ"), "queue: 'Q' is not accepted; expected letters from TJZOSLI");
        assertRefused(() -> setup.withBoard(Board.parse("#.........\n".repeat(23))), "board: 10 columns by 23 rows");
        assertRefused(() -> Handling.DEFAULT.withDas(-1), "das: '-1'");
        assertRefused(() -> Handling.DEFAULT.withSdf(0), "sdf: '0'");
        assertRefused(() -> setup.withGoal(new Goal.Lines(0)), "lines: '0'");
        assertRefused(() -> setup.withGoal(new Goal.Time(Duration.ZERO)), "limit");
        assertRefused(() -> Input.ticks(-1), "ticks:");
    }

    private static void assertRefused(Runnable making, String message) {
        assertThatIllegalArgumentException().isThrownBy(making::run).withMessageStartingWith(message);
    }
}
