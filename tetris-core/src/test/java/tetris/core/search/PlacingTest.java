package tetris.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.testing.Games.rules;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.testing.Scene;

/** The scoring and attack tables of {@code guideline}. */
class PlacingTest {
    private static final Rules RULES = rules("guideline");
    private static final String WELL = "#########i\n";
    private static final String ABOVE = "#........i\n";
    private static final String SPIN_DOUBLE = """
            ###t......
            ##.tt#####
            ###t######
            """;
    private static final String MINI_SINGLE = """
            .t........
            ttt.......
            .#########
            """;

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "1, 100, 0", "2, 300, 1", "3, 500, 2", "4, 800, 4"})
    void plainClears(int rows, int points, int attack) {
        assertLock(place(plain(rows), Tally.start(1)), rows, Spin.NONE, points, attack);
    }

    @Test
    void miniSpins() {
        assertLock(spin(0, Button.CW, """
                .t........
                ttt.......
                .########.
                """), 0, Spin.MINI, 100, 0);
        assertLock(spin(0, Button.CW, MINI_SINGLE), 1, Spin.MINI, 200, 0);
        assertLock(spin(2, Button.CCW, """
                ...#......
                ..ttt.....
                ###t......
                ###..#####
                ###.######
                """), 2, Spin.MINI, 400, 1);
    }

    @Test
    void fullSpins() {
        assertLock(spin(1, Button.CW, """
                ###t......
                ##.tt####.
                ###t#####.
                """), 0, Spin.FULL, 400, 0);
        assertLock(spin(1, Button.CW, """
                ###t......
                ##.tt####.
                ###t######
                """), 1, Spin.FULL, 800, 2);
        assertLock(spin(1, Button.CW, SPIN_DOUBLE), 2, Spin.FULL, 1200, 4);
        assertLock(spin(0, Button.CW, """
                ##t.......
                #ttt......
                #.########
                #..#######
                #.########
                """), 3, Spin.FULL, 1600, 6);
    }

    @Test
    void twoCornersAreNoSpin() {
        assertLock(spin(1, Button.CW, """
                ...t......
                ##.tt####.
                ###t######
                """), 1, Spin.NONE, 100, 0);
    }

    @Test
    void theFifthTestUpgradesAMiniOnlyInAQuarterTurn() {
        Scene scene = Scene.of(RULES, 0, """
                        ##t.......
                        #ttt......
                        #.########
                        #..#######
                        #..#######
                        """).turned(Button.CW);
        Placement piece = scene.piece();
        assertThat(piece.spin()).isEqualTo(Spin.FULL);

        // With these kicks, a half turn takes its fifth test into the same slot.
        Rules halfTurns = RULES.with(Map.of("buttons", "left right cw 180 hard", "kicks.T.LR", "1,0 2,0 3,0 -8,-3"));
        Placement above = new Placement(halfTurns.piece('T'), 3, piece.x() + 8, piece.y() + 3);
        Placement turned = Position.of(halfTurns, scene.position().board())
                .turned(above, Button.HALF_TURN)
                .orElseThrow();
        assertThat(turned.cells()).isEqualTo(piece.cells());
        assertThat(turned.spin()).isEqualTo(Spin.MINI);
    }

    @ParameterizedTest
    @CsvSource({
        "1, false, 900, 10",
        "2, false, 1500, 11",
        "3, false, 2300, 12",
        "4, false, 2800, 14",
        "4, true, 4400, 15"
    })
    void perfectClears(int rows, boolean chain, int points, int attack) {
        Scene scene = switch (rows) {
            case 1 -> Scene.of(RULES, 0, "######iiii\n");
            case 2 -> Scene.of(RULES, 0, "########oo\n########oo\n");
            case 3 -> Scene.of(RULES, 3, "#########j\n#########j\n########jj\n");
            default -> Scene.of(RULES, 1, WELL.repeat(4));
        };
        Lock lock = place(scene, tally(1, 0, chain));
        assertLock(lock, rows, Spin.NONE, points, attack);
        assertThat(lock.clear().perfect()).isTrue();
    }

    @Test
    void backToBackEarnsHalfAgainAndOneAttack() {
        Tally chained = tally(1, 0, true);
        assertLock(place(plain(4), chained), 4, Spin.NONE, 1200, 5);
        assertLock(place(Scene.of(RULES, 1, SPIN_DOUBLE).turned(Button.CW), chained), 2, Spin.FULL, 1800, 5);
        assertLock(place(Scene.of(RULES, 0, MINI_SINGLE).turned(Button.CW), chained), 1, Spin.MINI, 300, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "0, true, true",
        "1, true, false",
        "3, true, false",
        "4, true, true",
        "0, false, false",
        "4, false, true"
    })
    void onlyAPlainClearBreaksTheChain(int rows, boolean before, boolean after) {
        assertThat(place(plain(rows), tally(1, 0, before)).after().tally().chain())
                .isEqualTo(after);
    }

    @Test
    void combosAddPointsAndAttackUntilALockClearsNothing() {
        Tally tally = Tally.start(1);
        int combo = 0;
        for (int attack : new int[] {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5}) {
            Lock lock = place(plain(1), tally);
            assertLock(lock, 1, Spin.NONE, (100 + 50L * combo) * tally.level(), attack);
            assertThat(lock.clear().combo()).isEqualTo(combo++);
            tally = lock.after().tally();
        }
        assertThat(place(plain(1), place(plain(0), tally).after().tally())
                        .clear()
                        .combo())
                .isZero();
    }

    @Test
    void theLevelMultipliesAllPointsButBackToBackOnlyTheBase() {
        assertThat(place(Scene.of(RULES, 1, WELL.repeat(4)), tally(3, 2, true)).points())
                .isEqualTo(3 * (1200 + 2 * 50 + 3200));
    }

    @Test
    void aClearIsScoredAtTheOldLevelAndItsSurplusRowsCarry() {
        Lock lock = place(
                plain(4),
                new Tally(0, 8, 1, 0, 0, 0, 0, (short) 0, Tally.start(1).conditions()));
        assertThat(lock.points()).isEqualTo(800);
        assertThat(lock.after().tally().level()).isEqualTo(2);
        assertThat(place(
                                plain(1),
                                new Tally(
                                        0,
                                        18,
                                        2,
                                        0,
                                        0,
                                        0,
                                        0,
                                        (short) 0,
                                        Tally.start(1).conditions()))
                        .after()
                        .tally()
                        .level())
                .isEqualTo(2);
        assertThat(place(
                                plain(1),
                                new Tally(
                                        0,
                                        19,
                                        2,
                                        0,
                                        0,
                                        0,
                                        0,
                                        (short) 0,
                                        Tally.start(1).conditions()))
                        .after()
                        .tally()
                        .level())
                .isEqualTo(3);
    }

    @Test
    void aPositionRefusesABoardOfAnotherWidth() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Position.of(RULES, Board.empty(9)))
                .withMessageStartingWith("board: 9 columns");
    }

    private static Scene plain(int rows) {
        return Scene.of(RULES, 1, "#.........\n" + ABOVE.repeat(4 - rows) + WELL.repeat(rows));
    }

    private static Tally tally(int level, int streak, boolean chain) {
        return new Tally(
                0,
                0,
                level,
                0,
                0,
                streak,
                streak,
                (short) (chain ? 1 : 0),
                Tally.start(level).conditions());
    }

    private static Lock spin(int turn, Button button, String drawing) {
        return place(Scene.of(RULES, turn, drawing).turned(button), Tally.start(1));
    }

    private static Lock place(Scene scene, Tally tally) {
        return scene.position().with(tally).place(scene.piece());
    }

    private static void assertLock(Lock lock, int rows, Spin spin, long points, int attack) {
        assertThat(List.of(lock.clear().rows(), lock.clear().spin(), lock.points(), lock.attack()))
                .isEqualTo(List.of(rows, spin, points, attack));
    }
}
