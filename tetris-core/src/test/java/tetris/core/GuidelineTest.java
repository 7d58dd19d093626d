package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static tetris.core.testing.Games.lock;
import static tetris.core.testing.Games.picture;
import static tetris.core.testing.Games.piece;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.setup;
import static tetris.core.testing.Games.start;
import static tetris.core.testing.Games.ticks;

import java.util.List;
import org.junit.jupiter.api.Test;
import tetris.core.rules.Clear;
import tetris.core.rules.Piece;
import tetris.core.rules.Speed;
import tetris.core.rules.Spin;
import tetris.core.rules.Table;
import tetris.core.search.Lock;
import tetris.core.search.Placement;

class GuidelineTest {
    private static final int MS = 3;
    private static final String TO_THE_FLOOR = "soft ".repeat(19);
    private static final String SLOT = """
            ####......
            ###...###.
            ####.#####
            """;

    @Test
    void piecesStackWhereTheyAreDropped() {
        GameState state = play(start("guideline", "IOT"), "hard left left left left hard cw right right right hard");
        assertThat(state.board()).hasToString("""
                .......T..
                OO.....TT.
                OO.IIIIT..
                """);
        assertThat(state.score()).isEqualTo(2 * (19 + 19 + 18));
    }

    @Test
    void aNewPieceStaysAboveTheFieldIfItCannotDrop() {
        assertThat(piece(start("guideline", "I", "....#.....\n".repeat(20))).bottom())
                .isEqualTo(20);
    }

    @Test
    void theGhostShowsWhereThePieceLands() {
        assertThat(start("guideline", "O", "....#.....").ghost().orElseThrow().bottom())
                .isEqualTo(1);
    }

    @Test
    void holdSwapsOnceForEachLockAndThePieceEntersAfresh() {
        GameState held = play(start("guideline", "TIOS"), "cw left hold");
        assertThat(piece(held).piece()).hasToString("I");
        assertThat(held.canHold()).isFalse();
        assertThat(play(held, "hold")).isEqualTo(held);
        GameState back = play(held, "hard hold");
        assertThat(piece(back)).isEqualTo(piece(start("guideline", "T")));
        assertThat(back.hold().orElseThrow().piece()).hasToString("O");
        assertThat(back.next().get(0).piece()).hasToString("S");
    }

    @Test
    void gravityFollowsTheFormula() {
        for (int level = 1; level <= 20; level++) {
            double row = 1000 * MS * Math.pow(0.8 - 0.007 * (level - 1), level - 1);
            List<Long> falls = ticks(
                    Event.Fell.class, Tetris.start(setup("guideline", "I", "").withLevel(level)), "wait:19s");
            assertThat((double) falls.get(18)).as("level " + level).isCloseTo(19 * row, within(1.01));
        }
        Table<Speed> gravity = rules("guideline").timing().gravity();
        assertThat(gravity.at(21)).isEqualTo(gravity.at(20));
    }

    @Test
    void softDropIsTwentyTimesFasterScoresItsRowsAndDoesNotLock() {
        GameState state = start("guideline", "I");
        assertThat(ticks(Event.Fell.class, state, "press:soft wait:150ms"))
                .containsExactly(50L * MS, 100L * MS, 150L * MS);
        GameState landed = play(state, "press:soft wait:1449ms");
        assertThat(picture(landed)).isEqualTo("...iiii...\n");
        assertThat(landed.score()).isEqualTo(19);
        assertThat(play(landed, "wait:1ms").pieces()).isEqualTo(1);
    }

    @Test
    void dropsScoreAlikeAtEveryLevelAndGravityScoresNothing() {
        assertThat(play(setup("guideline", "I", "").withLevel(2), "wait:793ms soft soft hard")
                        .score())
                .isEqualTo(2 + 2 * 16);
    }

    @Test
    void aMoveThatSucceedsRestartsTheLockDelay() {
        GameState landed = play(start("guideline", "O"), "left left left left " + TO_THE_FLOOR);
        assertThat(ticks(Event.Locked.class, landed, "wait:1s")).containsExactly(500L * MS);
        assertThat(ticks(Event.Locked.class, landed, "wait:400ms right wait:1s"))
                .containsExactly(900L * MS);
        assertThat(ticks(Event.Locked.class, landed, "wait:400ms cw wait:1s")).containsExactly(900L * MS);
        assertThat(ticks(Event.Locked.class, landed, "wait:400ms left wait:1s")).containsExactly(500L * MS);
    }

    @Test
    void aPieceSlidToAndFroOverAGapLocksAfterFifteenMoves() {
        GameState landed = play(start("guideline", "O", "#####..###"), TO_THE_FLOOR);
        GameState slid = play(landed, "right wait:100ms left wait:100ms ".repeat(7));
        assertThat(slid.pieces()).isZero();
        assertThat(play(slid, "left").board()).hasToString("""
                ...OO.....
                ...OO.....
                XXXXX..XXX
                """);
    }

    @Test
    void aNewLowestRowGivesTheMovesBack() {
        GameState landed = play(start("guideline", "O", "#####....."), TO_THE_FLOOR);
        GameState lower = play(landed, "left right ".repeat(7) + "right soft " + "right left ".repeat(7));
        assertThat(lower.pieces()).isZero();
        assertThat(play(lower, "right").pieces()).isEqualTo(1);
    }

    @Test
    void aPieceThatIsOutOfMovesLocksAsSoonAsItLands() {
        GameState kickedUp = play(start("guideline", "T"), TO_THE_FLOOR + "left right ".repeat(7) + "cw");
        assertThat(kickedUp.pieces()).isEqualTo(1);
        GameState airborne = play(start("guideline", "T"), TO_THE_FLOOR + "left right ".repeat(6) + "cw ccw left");
        assertThat(airborne.pieces()).isZero();
        assertThat(play(airborne, "soft").pieces()).isEqualTo(1);
    }

    @Test
    void aTTurnedIntoASlotScoresASpinSingle() {
        Lock lock = lock(start("guideline", "T", SLOT), "cw " + TO_THE_FLOOR + "cw hard");
        assertThat(lock.clear()).isEqualTo(new Clear(1, Spin.FULL, false, 0, 1, false));
        assertThat(lock.points()).isEqualTo(800);
    }

    @Test
    void aFallAfterTheTurnCancelsTheSpin() {
        GameState state = start("guideline", "T", SLOT);
        assertThat(lock(state, "cw hard").clear().spin()).isEqualTo(Spin.NONE);
        assertThat(lock(state, "cw " + TO_THE_FLOOR + "cw left soft wait:500ms")
                        .clear()
                        .spin())
                .isEqualTo(Spin.FULL);
    }

    @Test
    void aPlacementLocksWithoutDropPointsAndHoldsIfItMust() {
        GameState state = start("guideline", "TI");
        GameState placed =
                Tetris.step(state, Input.place(new Placement(state.rules().piece('I'), 0, 0, 1)));
        assertThat(placed.board()).hasToString("IIII......\n");
        assertThat(placed.hold().orElseThrow().piece()).hasToString("T");
        assertThat(placed.score()).isZero();
    }

    @Test
    void aPlacementOutOfReachIsRefused() {
        GameState state = start("guideline", "IT", "#########.\n.....#####");
        Piece bar = state.rules().piece('I');
        for (Placement wrong : List.of(
                new Placement(bar, 0, 0, 1),
                new Placement(bar, 0, 0, 9),
                new Placement(bar, 0, 99, -99),
                new Placement(bar, 0, 0, 3, Spin.FULL),
                new Placement(state.rules().piece('O'), 0, 0, 3))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Tetris.step(state, Input.place(wrong)))
                    .withMessageStartingWith("placement:");
        }
    }

    @Test
    void whatHoldWouldBringInIsKnownUntilHoldIsUsed() {
        GameState state = start("guideline", "TI");
        assertThat(state.canHold()).isTrue();
        assertThat(state.activeAfterHold()).contains(piece(start("guideline", "I")));
        assertThat(state.hold()).isEmpty();
        assertThat(play(state, "hold").activeAfterHold()).isEmpty();
    }

    @Test
    void aTurnThatReachesANewLowestRowGivesTheMovesBackToo() {
        GameState flat = play(start("guideline", "T", "####.#####"), TO_THE_FLOOR + "left right ".repeat(7));
        GameState turned = play(flat, "cw");
        assertThat(picture(turned)).isEqualTo("""
                ....t.....
                ....tt....
                XXXXtXXXXX
                """);
        assertThat(ticks(Event.Locked.class, turned, "wait:1s")).containsExactly(500L * MS);
    }

    @Test
    void aRestingPieceIsNextDueWhenItsLockDelayEnds() {
        assertThat(play(start("guideline", "O"), TO_THE_FLOOR + "wait:100ms").nextDeadline())
                .hasValue(500L * MS);
    }

    @Test
    void attacksAddUpOverAGame() {
        GameState state = play(start("guideline", "II", "#.........\n" + "#####.####\n".repeat(8)), "cw hard cw hard");
        assertThat(state.position().tally().attack())
                .as("two of four rows, one back-to-back")
                .isEqualTo(4 + 4 + 1);
    }
}
