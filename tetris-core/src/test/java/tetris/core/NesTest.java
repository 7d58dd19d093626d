package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.events;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.playToLock;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.setup;
import static tetris.core.testing.Games.start;
import static tetris.core.testing.Games.ticks;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.search.Tally;
import tetris.core.testing.Scene;

/** Frame for frame. A button pressed at tick t is read on frame t + 1. */
class NesTest {
    private static final String WELL = "#####.####\n";

    @Test
    void itRunsAtTheConsolesFrameRateWithoutAGhost() {
        assertThat(play(start("nes", "T"), "wait:601f").time().toMillis()).isEqualTo(10_000);
        assertThat(start("nes", "T").ghost()).isEmpty();
    }

    @Test
    void theFirstPieceWaitsUnlessDownIsPressed() {
        GameState state = game(19, "", "TT");
        assertThat(ticks(Event.Fell.class, state, "wait:101f")).containsExactly(97L, 99L, 101L);
        assertThat(ticks(Event.Fell.class, state, "wait:9f press:soft wait:1f release:soft wait:4f"))
                .containsExactly(10L, 12L, 14L);
    }

    @ParameterizedTest
    @CsvSource({
        "0,48", "1,43", "2,38", "3,33", "4,28", "5,23", "6,18", "7,13", "8,8", "9,6", "10,5", "12,5", "13,4", "15,4",
        "16,3", "18,3", "19,2", "28,2", "29,1", "255,1"
    })
    void eachLevelHasItsFramesForARow(int level, long frames) {
        GameState state = Tetris.start(Setup.of(rules("nes").with("level.start", "" + level), 1));
        assertThat(ticks(Event.Fell.class, state, "wait:200f")).startsWith(97L, 97 + frames, 97 + 2 * frames);
    }

    @Test
    void aBlockedFallLocksAtOnce() {
        assertThat(ticks(Event.Locked.class, game(9, "", "I"), "wait:220f")).containsExactly(97L + 19 * 6);
    }

    @Test
    void dasIsSixteenFramesAndThenSix() {
        assertThat(ticks(Event.Shifted.class, start("nes", "O"), "press:left wait:60f"))
                .containsExactly(1L, 17L, 23L, 29L);
    }

    @Test
    void aBlockedShiftChargesDasFully() {
        GameState state = play(start("nes", "I", "..#.......\n".repeat(20)), "press:left wait:1f cw");
        assertThat(ticks(Event.Shifted.class, state, "wait:9f")).containsExactly(3L, 9L);
    }

    @Test
    void theCounterOutlivesAReleaseAndIgnoresPressesBetweenPieces() {
        GameState locked = playToLock(play(game(19, "", "OO"), "press:left wait:11f release:left"));
        long entry = locked.tick() + 10;
        assertThat(ticks(Event.Shifted.class, locked, "press:right wait:22f")).containsExactly(entry + 6, entry + 12);
    }

    @Test
    void downFreezesTheCounterAndRightBeatsLeft() {
        GameState state = start("nes", "O");
        assertThat(ticks(Event.Shifted.class, state, "press:left wait:10f press:soft wait:20f release:soft wait:7f"))
                .containsExactly(1L, 37L);
        assertThat(events(Event.Shifted.class, state, "press:soft wait:1f press:left wait:20f"))
                .isEmpty();
        assertThat(events(Event.Shifted.class, state, "press:right press:left wait:1f"))
                .containsExactly(new Event.Shifted(1, 1));
    }

    @Test
    void aFrameShiftsThenTurnsThenFalls() {
        assertThat(play(start("nes", "T"), "wait:96f press:cw press:left wait:1f")
                        .events())
                .hasExactlyElementsOfTypes(Event.Shifted.class, Event.Turned.class, Event.Fell.class);
    }

    @Test
    void softDropStepsEveryOtherFrameAndRestartsGravity() {
        assertThat(ticks(Event.Fell.class, start("nes", "T"), "press:soft wait:7f release:soft wait:48f"))
                .containsExactly(3L, 5L, 7L, 55L);
    }

    @Test
    void softDropNeedsAFreshPressOfDownAloneForEachPiece() {
        GameState locked = playToLock(play(start("nes", "II"), "press:soft"));
        assertThat(ticks(Event.Fell.class, locked, "wait:58f")).containsExactly(locked.tick() + 10 + 48);
        assertThat(ticks(Event.Fell.class, start("nes", "I"), "press:left press:soft wait:5f release:left wait:20f"))
                .isEmpty();
    }

    @Test
    void pushDownPointsAreTheRowsOfTheLastUnbrokenHold() {
        GameState state =
                Tetris.start(setup("nes", "I", "").withRules(rules("nes").with("points.push-down-bcd", "no")));
        assertThat(play(state, "press:soft wait:41f").score()).isEqualTo(19);
        assertThat(play(state, "press:soft wait:11f release:soft wait:1f press:soft wait:35f")
                        .score())
                .isEqualTo(14);
        assertThat(playToLock(play(state, "press:soft wait:39f release:soft")).score())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"0,10", "1,10", "2,12", "5,12", "6,14", "9,14", "10,16", "13,16", "14,18", "18,18"})
    void theEntryDelayGrowsWithThePivotsRow(int row, long frames) {
        GameState locked = playToLock(game(19, "....#.....\n".repeat(row), "II"));
        assertThat(ticks(Event.Entered.class, locked, "wait:18f")).containsExactly(locked.tick() + frames);
    }

    @ParameterizedTest
    @CsvSource({"44, 20", "45, 19", "46, 18", "47, 17"})
    void aClearTakesFiveStepsOnEveryFourthFrame(int lockFrame, long frames) {
        GameState locked =
                playToLock(play(start("nes", "II", "###....###"), "wait:" + (lockFrame - 41) + "f press:soft"));
        assertThat(locked.tick()).isEqualTo(lockFrame);
        assertThat(ticks(Event.Entered.class, locked, "wait:40f")).containsExactly(lockFrame + frames + 10);
    }

    @ParameterizedTest
    @CsvSource({"1, 40", "2, 100", "3, 300", "4, 1200"})
    void pointsAreMultipliedByTheLevelPlusOne(int rows, long points) {
        assertThat(playToLock(play(game(7, WELL.repeat(rows), "I"), "cw")).score())
                .isEqualTo(points * 8);
    }

    @Test
    void aClearIsScoredAtTheLevelThatItReaches() {
        assertThat(tetris(new Tally(
                                0, 6, 0, 0, 0, 0, 0, (short) 0, Tally.start(0).conditions()))
                        .score())
                .isEqualTo(2400);
    }

    @Test
    void theFirstRiseDependsOnTheStartLevel() {
        for (int start = 0; start <= 19; start++) {
            int first = Math.min(10 * start + 10, Math.max(100, 10 * start - 50));
            for (int lines : new int[] {first - 1, first, first + 9, first + 10}) {
                assertThat(tetris(new Tally(
                                        0,
                                        lines - 4,
                                        start,
                                        0,
                                        0,
                                        0,
                                        0,
                                        (short) 0,
                                        Tally.start(start).conditions()))
                                .level())
                        .isEqualTo(start + Math.floorDiv(lines - first + 10, 10));
            }
        }
    }

    @Test
    void theGameGoesOnPastLevel255AndTheScoreCap() {
        Rules late = rules("nes")
                .with("level.start", "255")
                .with("level.first-rise", "1")
                .with("level.every", "1");
        Setup setup = Setup.of(late, 1).withQueue("IIII").withBoard(late.board(WELL.repeat(16)));
        GameState state = Tetris.start(setup);
        for (int i = 0; i < 4; i++) {
            state = playToLock(play(state, "cw"));
            state = Tetris.step(state, Input.ticks(state.nextDeadline().orElseThrow() - state.tick()));
        }
        assertThat(state.level()).isEqualTo(271);
        assertThat(state.score()).isEqualTo(999_999);
        assertThat(state.active()).isPresent();
    }

    @Test
    void aPieceThatEntersInTheStackMayEscapeButMustNotLockThere() {
        GameState overlapping = start("nes", "O", "....#.....\n".repeat(20));
        assertThat(overlapping.isOver()).isFalse();
        assertThat(playToLock(overlapping).ending()).contains(Ending.OVERLAP);
        assertThat(playToLock(play(overlapping, "right")).isOver()).isFalse();
    }

    @Test
    void nothingIsDueUntilTheFirstPieceFalls() {
        assertThat(start("nes", "T").nextDeadline()).hasValue(97);
    }

    private static GameState game(int level, String board, String queue) {
        return Tetris.start(setup("nes", queue, board).withLevel(level));
    }

    private static Tally tetris(Tally before) {
        Scene scene = Scene.of(rules("nes"), 1, "#####i####\n".repeat(4));
        return scene.position().with(before).place(scene.piece()).after().tally();
    }
}
