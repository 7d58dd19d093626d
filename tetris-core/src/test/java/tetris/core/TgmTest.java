package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.events;
import static tetris.core.testing.Games.picture;
import static tetris.core.testing.Games.piece;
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
import tetris.core.rules.Grades;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;

/** Frame for frame. A button pressed at tick t is read on frame t + 1. */
class TgmTest {
    private static final String WELL = "#####.####\n";

    @ParameterizedTest
    @CsvSource({
        "0,29,4",
        "30,34,6",
        "35,39,8",
        "40,49,10",
        "50,59,12",
        "60,69,16",
        "70,79,32",
        "80,89,48",
        "90,99,64",
        "100,119,80",
        "120,139,96",
        "140,159,112",
        "160,169,128",
        "170,199,144",
        "200,219,4",
        "220,229,32",
        "230,232,64",
        "233,235,96",
        "236,238,128",
        "239,242,160",
        "243,246,192",
        "247,250,224",
        "251,299,256",
        "300,329,512",
        "330,359,768",
        "360,399,1024",
        "400,419,1280",
        "420,449,1024",
        "450,499,768",
        "500,998,5120"
    })
    void gravityAddsUpFromTheSpawnFrame(int from, int to, int gravity) {
        for (int level : new int[] {from, to}) {
            GameState state = game(level, "", "I");
            for (int frames = 1, fallen = 0; fallen < 19; frames++) {
                fallen = Math.min(19, frames * gravity / 256);
                assertThat(piece(state).bottom()).isEqualTo(19 - fallen);
                state = Tetris.step(state, Input.ticks(1));
            }
        }
    }

    @Test
    void theGhostIsShownBelowLevel100() {
        assertThat(game(99, "", "T").ghost()).isPresent();
        assertThat(game(100, "", "T").ghost()).isEmpty();
    }

    @Test
    void onlyFallingRestartsTheLockDelay() {
        assertThat(ticks(Event.Locked.class, game(500, "", "O"), "wait:20f left cw wait:20f"))
                .containsExactly(30L);
        assertThat(ticks(Event.Locked.class, game(500, "#####.....", "O"), "wait:20f right wait:40f"))
                .containsExactly(51L);
    }

    @Test
    void theEntryDelayIsThirtyFramesAndAClearAddsFortyOne() {
        assertThat(ticks(Event.Entered.class, game(500, "", "I"), "wait:61f")).containsExactly(60L);
        assertThat(ticks(Event.Entered.class, game(500, "###....###", "I"), "wait:102f"))
                .containsExactly(101L);
    }

    @Test
    void dasIsFifteenFramesAndThenOne() {
        assertThat(ticks(Event.Shifted.class, start("tgm", "O"), "press:left wait:40f"))
                .containsExactly(1L, 16L, 17L, 18L);
    }

    @Test
    void dasChargesInTheEntryDelayButTheSpawnFrameDoesNotShift() {
        GameState state = game(500, "", "IO");
        assertThat(ticks(Event.Shifted.class, state, "wait:35f press:left wait:27f"))
                .containsExactly(61L, 62L);
        assertThat(ticks(Event.Shifted.class, state, "wait:54f press:left wait:16f"))
                .containsExactly(70L);
    }

    @Test
    void dasChargesNeitherInTheLockFlashNorInAClear() {
        Rules quick = rules("tgm").with("entry.delay", "10f");
        Setup setup = Setup.of(quick, 1).withLevel(500).withQueue("IO");
        String keys = "wait:30f press:left wait:70f";
        assertThat(ticks(Event.Shifted.class, Tetris.start(setup), keys)).startsWith(30L + 4 + 15);
        assertThat(ticks(Event.Shifted.class, Tetris.start(setup.withBoard(quick.board("###....###"))), keys))
                .startsWith(30L + 41 + 4 + 15);
    }

    @Test
    void aFrameTurnsThenShiftsThenFalls() {
        assertThat(play(game(251, "", "T"), "press:left press:cw wait:1f").events())
                .hasExactlyElementsOfTypes(Event.Turned.class, Event.Shifted.class, Event.Fell.class);
    }

    @Test
    void downFallsARowAFrameAndLocksOnLandingButNotOnTheSpawnFrame() {
        assertThat(ticks(Event.Locked.class, start("tgm", "I"), "press:soft wait:20f"))
                .containsExactly(19L);
        assertThat(ticks(Event.Locked.class, game(500, "", "II"), "press:soft wait:40f"))
                .containsExactly(1L, 32L);
    }

    @Test
    void anInitialTurnComesBeforeGravity() {
        GameState state = play(game(500, WELL.repeat(4), "OI"), "left left wait:40f press:cw wait:20f");
        assertThat(picture(state)).isEqualTo("""
                ..OO......
                ..OO......
                XXXXXiXXXX
                XXXXXiXXXX
                XXXXXiXXXX
                XXXXXiXXXX
                """);
    }

    @Test
    void anInitialTurnThatDoesNotFitLeavesThePieceUnturnedAndTheGameAlive() {
        GameState locked = playToLock(
                play(game(0, "....#.....\n".repeat(19), "IL"), "right right wait:2f press:soft wait:3f release:soft"));
        GameState state = play(locked, "press:cw wait:30f");
        assertThat(piece(state).turn()).isZero();
        assertThat(state.isOver()).isFalse();
    }

    @Test
    void aPieceThatEntersInTheStackEndsTheGameUnlessItsInitialTurnSavesIt() {
        GameState locked = playToLock(game(500, "...#......\n".repeat(20), "OI"));
        assertThat(play(locked, "wait:30f").ending()).contains(Ending.BLOCK_OUT);
        assertThat(play(locked, "cw wait:30f").isOver()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0,0,1", "98,0,99", "99,0,99", "899,0,899", "997,0,998", "998,0,998", "99,1,101", "98,1,99"})
    void piecesRaiseTheLevelButOnlyRowsFinishASection(int level, int rows, int next) {
        GameState locked = playToLock(game(level, "###....###\n".repeat(rows), "I"));
        assertThat(play(locked, "wait:" + (30 + 41 * rows) + "f").level()).isEqualTo(next);
    }

    @Test
    void level999WinsTheGame() {
        GameState state = playToLock(game(998, "###....###", "I"));
        assertThat(state.level()).isEqualTo(999);
        assertThat(state.ending()).contains(Ending.WON);
    }

    @Test
    void aClearScoresByLevelSoftDropRowsComboAndBravo() {
        assertThat(playToLock(play(game(10, WELL.repeat(3), "I"), "cw")).score())
                .isEqualTo(4 * 3 * 5);
        assertThat(playToLock(play(game(10, WELL.repeat(4), "I"), "cw")).score())
                .isEqualTo(4 * 4 * 7 * 4);
        assertThat(playToLock(play(game(0, "#.........\n###....###", "I"), "press:soft"))
                        .score())
                .isEqualTo(1 + 19);
    }

    @Test
    void theComboGrowsWithEachClearOfARun() {
        GameState state = game(0, "####..####\n".repeat(7), "OOO");
        assertThat(events(Event.Locked.class, state, "wait:3800f"))
                .extracting(locked -> locked.lock().points())
                .containsExactly(1L * 2 * 3, 2L * 2 * 5, 2L * 2 * 7);
    }

    @ParameterizedTest
    @CsvSource({
        "400,9,8",
        "800,8,7",
        "1400,7,6",
        "2000,6,5",
        "3500,5,4",
        "5500,4,3",
        "8000,3,2",
        "12000,2,1",
        "16000,1,S1",
        "22000,S1,S2",
        "30000,S2,S3",
        "40000,S3,S4",
        "52000,S4,S5",
        "66000,S5,S6",
        "82000,S6,S7",
        "100000,S7,S8",
        "120000,S8,S9"
    })
    void scoresEarnGrades(int score, String below, String grade) {
        Grades grades = rules("tgm").scoring().grades().orElseThrow();
        assertThat(grades.of(score - 1, 0)).isEqualTo(below);
        assertThat(grades.of(score, 0)).isEqualTo(grade);
    }

    @Test
    void aNewGradeIsAnEvent() {
        GameState state = playToLock(play(game(12, WELL.repeat(4), "I"), "cw"));
        assertThat(state.events()).contains(new Event.GradeRose(state.tick(), "8"));
    }

    @ParameterizedTest
    @CsvSource({
        "300, 255, 0, GM",
        "300, 255, 1, S9",
        "500, 450, 0, GM",
        "500, 450, 1, S9",
        "999, 810, 0, GM",
        "999, 810, 1, S9"
    })
    void grandMasterNeedsEveryCheckpointInTime(int level, int seconds, int framesLate, String grade) {
        assertThat(tetrises(rules("tgm"), level, 60L * seconds + framesLate).grade())
                .contains(grade);
    }

    @ParameterizedTest
    @CsvSource({"125999, S9", "126000, GM"})
    void grandMasterNeedsTheScoreToo(String cap, String grade) {
        assertThat(tetrises(rules("tgm").with("points.cap", cap), 999, 60 * 810).grade())
                .contains(grade);
    }

    @Test
    void aCheckpointAtTheStartLevelIsNeverReached() {
        Rules rules = rules("tgm").with("grades.checkpoints", "310,0,60s");
        assertThat(play(Setup.of(rules, 1).withLevel(309), "press:soft wait:200f")
                        .grade())
                .contains("GM");
        assertThat(play(Setup.of(rules, 1).withLevel(310), "press:soft wait:200f")
                        .grade())
                .contains("9");
    }

    /** Plays to the end with upright I pieces, and dawdles so as to reach one level on a given frame. */
    private static GameState tetrises(Rules rules, int level, long frame) {
        GameState state = Tetris.start(Setup.of(rules, 1).withGravity(false).withQueue("I".repeat(1000)));
        while (!state.isOver()) {
            int column = (int) state.pieces() % 10;
            if (column == 9 && state.level() < level && state.level() + 4 >= level) {
                state = Tetris.step(state, Input.ticks(frame - state.tick()));
            }
            state = Tetris.step(state, Input.place(new Placement(rules.piece('I'), 1, column - 2, 3)));
            state = Tetris.step(state, Input.ticks(state.nextDeadline().orElse(state.tick()) - state.tick()));
        }
        return state;
    }

    private static GameState game(int level, String board, String queue) {
        return Tetris.start(setup("tgm", queue, board).withLevel(level));
    }
}
