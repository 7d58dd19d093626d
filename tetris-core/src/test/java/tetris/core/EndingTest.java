package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.events;
import static tetris.core.testing.Games.piece;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.setup;
import static tetris.core.testing.Games.start;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;

/** Every way to lose, and every goal. */
class EndingTest {
    private static final String TOWER = "....#.....\n";

    @Test
    void aPieceThatEntersInTheStackBlocksOut() {
        GameState state = play(start("guideline", "OO", TOWER.repeat(19)), "hard");
        assertThat(state.ending()).contains(Ending.BLOCK_OUT);
        assertThat(state.active()).isEmpty();
    }

    @Test
    void holdingIntoTheStackBlocksOut() {
        assertThat(play(start("guideline", "OI", "...#......\n".repeat(21)), "hold")
                        .ending())
                .contains(Ending.BLOCK_OUT);
    }

    @Test
    void aPieceThatLocksWhollyAboveTheFieldLocksOut() {
        String keys = "left left left left hard";
        assertThat(play(start("guideline", "OO", "#####.....\n".repeat(20)), keys)
                        .ending())
                .contains(Ending.LOCK_OUT);
        assertThat(play(start("guideline", "OO", "#####.....\n".repeat(19)), keys)
                        .isOver())
                .isFalse();
    }

    @Test
    void lockOutIsJudgedBeforeRowsClear() {
        GameState state = play(start("guideline", "I", "###....###\n" + TOWER.repeat(20)), "hard");
        assertThat(state.ending()).contains(Ending.LOCK_OUT);
    }

    @Test
    void garbageThatPushesABlockPastRowThirtyNineTopsOut() {
        GameState state = start("guideline", "I", "#.........\n".repeat(38));
        assertThat(play(state, "garbage:2 wait:20f hard").isOver()).isFalse();
        assertThat(play(state, "garbage:3 wait:20f hard").ending()).contains(Ending.TOP_OUT);
    }

    @ParameterizedTest
    @MethodSource("tetris.core.rules.Rules#names")
    void aGameLeftAloneEndsAndThenStandsStill(String game) {
        GameState over = Tetris.step(Tetris.start(rules(game), 1), Input.ticks(Long.MAX_VALUE));
        assertThat(over.ending().orElseThrow()).isNotEqualTo(Ending.WON);
        assertThat(over.nextDeadline()).isEmpty();
        assertThat(play(over, "left press:cw garbage:1 wait:1s")).isEqualTo(over);
        assertThat(events(over, "hard wait:1s")).isEmpty();
    }

    @Test
    void clearingTheGoalsRowsWins() {
        Setup setup = setup("guideline", "II", "###....###\n".repeat(3)).withGoal(new Goal.Lines(2));
        assertThat(play(setup, "hard").linesLeft()).hasValue(1);
        assertThat(play(setup, "hard").isOver()).isFalse();
        assertThat(play(setup, "hard hard").ending()).contains(Ending.WON);
    }

    @Test
    void lastingUntilTheTimeIsUpWinsOnTheTick() {
        Setup setup = setup("guideline", "", "").withGoal(new Goal.Time(Duration.ofMillis(2500)));
        assertThat(play(setup, "wait:2499ms").isOver()).isFalse();
        GameState won = play(setup, "wait:9s");
        assertThat(won.ending()).contains(Ending.WON);
        assertThat(won.time()).hasMillis(2500);
    }

    @Test
    void aDigStartsWithNineRowsWhoseHolesNeverLineUp() {
        for (int seed = 0; seed < 50; seed++) {
            GameState state = Tetris.start(Setup.of(rules("guideline"), seed).withGoal(new Goal.Dig(100)));
            assertThat(state.board().toString()).matches("((X*\\.X*\n)(?!\\2)){9}");
        }
    }

    @Test
    void aDigIsToppedUpToFourAfterAClearAndToNineOtherwise() {
        GameState state = digging(12);
        List<Integer> depths = new ArrayList<>();
        for (int row = 0; row < 6; row++) {
            state = fillTopHole(state);
            depths.add(state.board().height());
        }
        assertThat(depths).containsExactly(8, 7, 6, 5, 4, 4);
        assertThat(state.linesLeft()).hasValue(6);
        assertThat(events(Event.GarbageRose.class, state, "garbage:9 wait:1s hard"))
                .as("no more rows than the goal has left")
                .extracting(Event.GarbageRose::rows)
                .containsExactly(2);
        assertThat(play(fillTopHole(digging(12)), "hard").board().height()).isEqualTo(9 + 1);
    }

    @Test
    void aDigIsWonWhenItsOwnRowsAreGone() {
        assertThat(fillTopHole(digging(2)).isOver()).isFalse();
        assertThat(fillTopHole(fillTopHole(digging(2))).ending()).contains(Ending.WON);
    }

    @Test
    void rowsOfThePlayersOwnDoNotCountInADig() {
        GameState state =
                play(setup("guideline", "I", "###....###\n" + "#########.").withGoal(new Goal.Dig(5)), "hard");
        assertThat(state.lines()).isEqualTo(1);
        assertThat(state.linesLeft()).hasValue(5);
    }

    @Test
    void aPlacementThatHoldsIntoTheStackBlocksOut() {
        GameState state = start("guideline", "OI", "...#......\n".repeat(21));
        Input bar = Input.place(new Placement(state.rules().piece('I'), 0, 5, 1));
        assertThat(Tetris.step(state, bar)).isEqualTo(play(state, "hold")).matches(GameState::isOver);
    }

    @Test
    void aDigFillsAtMostHalfOfALowField() {
        Setup setup = Setup.of(rules("guideline").with("field.height", "10"), 1).withGoal(new Goal.Dig(100));
        assertThat(Tetris.start(setup).board().height()).isEqualTo(5);
    }

    @Test
    void aRowOfThePlayersOwnThatLiesOnTheGarbageDoesNotCountEither() {
        Rules rules = Rules.parse(
                "bars", "field.width = 4\npieces = DI\nshapes.D = #\nshapes.I = ####\nbuttons = left right hard");
        GameState state =
                play(fillTopHole(Tetris.start(Setup.of(rules, 1).withQueue("DI").withGoal(new Goal.Dig(5)))), "hard");
        assertThat(state.lines()).isEqualTo(2);
        assertThat(state.linesLeft()).hasValue(4);
    }

    /** Starts a dig whose only piece is a single cell. */
    private static GameState digging(int rows) {
        Rules dots = Rules.parse("dots", "pieces = D\nshapes.D = #\nbuttons = left right hard");
        return Tetris.start(Setup.of(dots, 1).withGoal(new Goal.Dig(rows)));
    }

    private static GameState fillTopHole(GameState state) {
        int y = state.board().height() - 1;
        int x = Long.numberOfTrailingZeros(~state.board().row(y));
        return Tetris.step(state, Input.place(new Placement(piece(state).piece(), 0, x, y)));
    }
}
