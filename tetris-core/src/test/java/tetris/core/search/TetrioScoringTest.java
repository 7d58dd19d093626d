package tetris.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tetris.core.board.Board;
import tetris.core.rules.AttackParts;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.testing.Caves;
import tetris.core.testing.Games;
import tetris.core.testing.Scene;

/** The spins and attacks of {@code tetrio}. Its garbage and its timing are in {@code TetrioGameTest}. */
class TetrioScoringTest {
    private static final Rules RULES = Games.rules("tetrio");

    private static final Rules SEASON_1 = RULES.with(Map.of(
            "attack.back-to-back-chaining", "yes",
            "attack.surge-from", "0",
            "attack.perfect", "10",
            "attack.perfect-is-difficult", "no"));

    private static final String S_SLOT = """
            .....s....
            .....ss...
            ######s.##
            #####..###
            """;

    /** An upright I that clears some rows, of blocks that are not garbage, and leaves others. */
    private static Lock clear(Rules rules, int rows, Spin spin, int combo, int chain) {
        return clear(rules, "L.........\n" + "LLLLLLLLL.\n".repeat(rows), spin, combo, chain, 0);
    }

    private static Lock clear(Rules rules, String board, Spin spin, int combo, int chain, long tick) {
        Position position = Position.of(rules, rules.board(board));
        return position.with(position.tally().withCombo(combo).withBackToBack(chain))
                .at(tick)
                .place(new Placement(rules.piece('I'), 1, 7, 3, spin));
    }

    @Test
    void everyAttackIsTheReferences() throws IOException {
        List<List<String>> rows = Vectors.rows("attack.tsv");
        assertThat(rows).hasSizeGreaterThan(400);
        for (List<String> row : rows) {
            Spin spin = Spin.valueOf(row.get(1).toUpperCase(Locale.ROOT));
            // The table's counter after a clear is our count before it.
            Lock lock = clear(
                    RULES,
                    Integer.parseInt(row.get(0)),
                    spin,
                    Integer.parseInt(row.get(3)),
                    Integer.parseInt(row.get(4)));
            assertThat(lock.attack()).as("%s", row).isEqualTo(Integer.parseInt(row.get(5)));
        }
    }

    @Test
    void breakingALongChainSendsItInThreeAttacks() {
        assertThat(clear(RULES, 2, Spin.NONE, 0, 4).attackParts().inOrder()).containsExactly(1);
        assertThat(clear(RULES, 2, Spin.NONE, 0, 5).attackParts().inOrder()).containsExactly(1, 1, 2, 1);
        assertThat(clear(RULES, 1, Spin.NONE, 0, 9).attackParts().inOrder()).containsExactly(3, 3, 2);
        assertThat(clear(RULES, 1, Spin.NONE, 0, 9).after().tally().backToBack())
                .isZero();
        assertThat(clear(RULES, 0, Spin.NONE, 0, 9).attack()).isZero();
        assertThat(clear(RULES, 4, Spin.NONE, 0, 9).attackParts().inOrder()).containsExactly(5);
    }

    @Test
    void aPerfectClearAddsOneToTheChainAndIsSentApart() {
        Lock tetris = clear(RULES, "LLLLLLLLL.\n".repeat(4), Spin.NONE, 0, 0, 0);
        assertThat(tetris.attackParts()).isEqualTo(new AttackParts(0, 4, 5));
        assertThat((int) tetris.after().tally().backToBack()).isOne();

        for (Rules rules : List.of(RULES, SEASON_1)) {
            Position position = Position.of(rules, rules.board("LLLLLL...."));
            Lock single =
                    position.with(position.tally().withBackToBack(6)).place(new Placement(rules.piece('I'), 0, 6, 1));
            assertThat(single.attackParts().inOrder()).isEqualTo(rules.equals(RULES) ? List.of(1, 5) : List.of(10));
            assertThat((int) single.after().tally().backToBack()).isEqualTo(rules.equals(RULES) ? 7 : 0);
        }
    }

    @Test
    void aDifficultClearOfGarbageSendsOneMore() {
        String board = "L.........\n" + "LLLLLLLLL.\n".repeat(3) + "XXXXXXXXX.\n";
        Lock tetris = clear(RULES, board, Spin.NONE, 0, 0, 0);
        assertThat(tetris.attack()).isEqualTo(5);
        assertThat(tetris.after().tally().garbageRows()).isZero();
        assertThat(clear(RULES, "XXXXXXXXX.\n".repeat(3), Spin.NONE, 0, 0, 0).attack())
                .isEqualTo(2);
        assertThat(clear(RULES, board.replace("XXXXXXXXX.", "XXXXXXXX.."), Spin.MINI, 0, 0, 0)
                        .attack())
                .isEqualTo(2);
    }

    @Test
    void aSearchWithoutColoursStillKnowsTheGarbage() {
        Position clean = Position.of(RULES, RULES.board("L.........\n" + "LLLLLLLLL.\n".repeat(4)));
        Position search = clean.with(clean.board().colourless());
        Placement well = new Placement(RULES.piece('I'), 1, 7, 3);
        assertThat(search.place(well).attack()).isEqualTo(4);
        assertThat(search.withGarbage(9).place(well).attack()).isEqualTo(5);
    }

    @Test
    void attacksGrowAfterThreeMinutes() {
        String board = "L.........\n" + "LLLLLLLLL.\n".repeat(4);
        // A tetris needs a multiplier of 1.25 for its fifth row, which takes 1875 frames.
        assertThat(clear(RULES, board, Spin.NONE, 0, 0, 50L * (10_800 + 1874)).attack())
                .isEqualTo(4);
        assertThat(clear(RULES, board, Spin.NONE, 0, 0, 50L * (10_800 + 1876)).attack())
                .isEqualTo(5);
        assertThat(clear(RULES, "LLLLLLLLL.", Spin.NONE, 0, 9, 50L * (10_800 + 7501))
                        .attack())
                .isEqualTo(16);
    }

    @Test
    void theFirstSeasonsBonusGrowsWithTheChain() {
        assertThat(List.of(0, 1, 2, 3, 7, 8, 23, 24))
                .map(chain -> clear(SEASON_1, 4, Spin.NONE, 0, chain).attack())
                .containsExactly(4, 5, 5, 6, 6, 7, 7, 8);
    }

    @Test
    void anyPieceThatCannotMoveAfterItsRotationIsAMini() {
        Scene slot = Scene.of(RULES, 1, S_SLOT).turned(Button.CW);
        assertThat(slot.piece().spin()).isEqualTo(Spin.MINI);
        assertThat(slot.position().place(slot.piece()).clear().rows()).isEqualTo(2);
        assertThat(MoveGenerator.withSpins(RULES).placements(slot.position(), RULES.piece('S')))
                .contains(slot.piece().canonical());

        assertThat(Scene.of(Games.rules("srs-plus"), 1, S_SLOT)
                        .turned(Button.CW)
                        .piece()
                        .spin())
                .isEqualTo(Spin.NONE);
        Scene open = Scene.of(RULES, 1, S_SLOT.replace("######s", "#####.s")).turned(Button.CW);
        assertThat(open.piece().spin()).isEqualTo(Spin.NONE);
    }

    @Test
    void theFifthTestUpgradesAMiniOnlyInTheListedOrientations() {
        String slot = """
                ##t.......
                #ttt......
                #.########
                #..#######
                #..#######
                """;
        assertThat(Scene.of(RULES, 0, slot).turned(Button.CW).piece().spin()).isEqualTo(Spin.FULL);
        assertThat(Scene.of(RULES.with("turn.spin-upgrade", "0 2 L"), 0, slot)
                        .turned(Button.CW)
                        .piece()
                        .spin())
                .isEqualTo(Spin.MINI);
    }

    @Test
    void theGeneratorAgreesWithWalkingAndFindsSpinsOfManyPieces() {
        MoveGeneratorTest.compare(RULES, new Random(1), 600);

        Random random = new Random(1);
        MoveGenerator moves = MoveGenerator.withSpins(RULES);
        List<Board> boards =
                Stream.generate(() -> Caves.board(RULES, random)).limit(300).toList();
        for (char letter : "ITLJSZ".toCharArray()) {
            assertThat(boards)
                    .as("a spin of %s", letter)
                    .anyMatch(board -> moves.placements(board, RULES.piece(letter)).stream()
                            .anyMatch(move -> move.spin() == Spin.MINI));
        }
    }
}
