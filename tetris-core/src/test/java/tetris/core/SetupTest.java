package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static tetris.core.testing.Games.rules;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import tetris.core.board.Board;
import tetris.core.rules.Button;

class SetupTest {
    private final Setup setup = Setup.of(rules("nes"), 1);

    @Test
    void whatCannotBePlayedIsRefusedByTheNameOfItsField() {
        assertRefused(() -> setup.withLevel(30), "level: '30' is not accepted; expected 0 to 29");
        assertRefused(() -> setup.withQueue("TQ"), "queue: 'Q' is not accepted; expected letters from TJZOSLI");
        assertRefused(() -> setup.withBoard(Board.parse("#.........\n".repeat(23))), "board: 10 columns by 23 rows");
        assertRefused(() -> Handling.DEFAULT.withDas(-1), "das: '-1'");
        assertRefused(() -> Handling.DEFAULT.withArr(1001), "arr: '1001'");
        assertRefused(() -> Handling.DEFAULT.withDasCut(-1), "dasCut: '-1'");
        assertRefused(() -> Handling.DEFAULT.withEntryDelay(1001), "entryDelay: '1001'");
        assertRefused(() -> setup.withQueue("T".repeat(Setup.MAX_QUEUE + 1)), "queue, in pieces: '100001'");
        assertRefused(() -> new Goal.Dig(Goal.MAX_LINES + 1), "lines: '1000001'");
        assertRefused(() -> Input.garbage(-1), "rows:");
        assertRefused(() -> Handling.DEFAULT.withSdf(0), "sdf: '0'");
        assertRefused(() -> setup.withGoal(new Goal.Lines(0)), "lines: '0'");
        assertRefused(() -> setup.withGoal(new Goal.Time(Duration.ZERO)), "limit");
        assertRefused(() -> Input.ticks(-1), "ticks:");
    }

    @Test
    void nullIsRefusedWhereItIsGivenAndNotLater() {
        GameState start = Tetris.start(setup);
        assertThatNullPointerException().isThrownBy(() -> setup.withGoal(null)).withMessage("goal");
        assertThatNullPointerException()
                .isThrownBy(() -> setup.withHandling(null))
                .withMessage("handling");
        assertThatNullPointerException()
                .isThrownBy(() -> Handling.DEFAULT.withInitial(null))
                .withMessage("initial");
        assertThatNullPointerException()
                .isThrownBy(() -> Tetris.step(start, null))
                .withMessage("input");
        assertThatNullPointerException().isThrownBy(() -> Match.start(setup).state(null));
    }

    @Test
    void aQueueHasOnePieceForEachLetterInEitherCase() {
        assertThat(setup.withQueue("tI").queue()).isEqualTo("TI");
        assertRefused(() -> setup.withQueue("ß"), "queue: 'ß'");
    }

    @Test
    void nothingIsDueOnceTimeHasStopped() {
        Setup still = Setup.of(rules("guideline"), 1).withGravity(false);
        GameState late = Tetris.step(Tetris.start(still), Input.ticks(GameState.LAST_TICK - 150));
        assertThat(Tetris.step(late, Input.press(Button.SOFT_DROP)).nextDeadline())
                .hasValue(GameState.LAST_TICK);
        GameState last = Tetris.step(late, Input.ticks(Long.MAX_VALUE));
        assertThat(last.tick()).isEqualTo(GameState.LAST_TICK);
        assertThat(Tetris.step(last, Input.press(Button.SOFT_DROP)).nextDeadline())
                .isEmpty();
    }

    @Test
    void eachWithChangesItsOwnPartAlone() {
        assertThat(setup.withSeed(2)).isEqualTo(Setup.of(rules("nes"), 2));
        assertThat(Handling.DEFAULT
                        .withDas(1)
                        .withArr(2)
                        .withSdf(3)
                        .withDasCut(4)
                        .withSwitchCancelsDas(true)
                        .withInitial(Handling.Initial.OFF)
                        .withEntryDelay(5))
                .isEqualTo(new Handling(1, 2, 3, 4, true, Handling.Initial.OFF, 5));
    }

    private static void assertRefused(Runnable making, String message) {
        assertThatIllegalArgumentException().isThrownBy(making::run).withMessageStartingWith(message);
    }
}
