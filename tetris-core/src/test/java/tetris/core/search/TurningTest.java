package tetris.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.start;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.GameState;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.testing.Scene;

/** Kicks. Each drawing shows the field before a turn on the left, and after it on the right. */
class TurningTest {
    private static final String SHAPE_NAMES = "0R2L";

    @Test
    void onlyTurnButtonsTurn() {
        Position position = Position.of(rules("guideline"), Board.empty(10));
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> position.turned(position.entry(rules("guideline").piece('T')), Button.LEFT))
                .withMessageContaining("CW, CCW or HALF_TURN");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            guideline srs-plus | JLSTZ | 0R | -1,0 -1,1 0,-2 -1,-2
            guideline srs-plus | JLSTZ | R0 | 1,0 1,-1 0,2 1,2
            guideline srs-plus | JLSTZ | R2 | 1,0 1,-1 0,2 1,2
            guideline srs-plus | JLSTZ | 2R | -1,0 -1,1 0,-2 -1,-2
            guideline srs-plus | JLSTZ | 2L | 1,0 1,1 0,-2 1,-2
            guideline srs-plus | JLSTZ | L2 | -1,0 -1,-1 0,2 -1,2
            guideline srs-plus | JLSTZ | L0 | -1,0 -1,-1 0,2 -1,2
            guideline srs-plus | JLSTZ | 0L | 1,0 1,1 0,-2 1,-2
            guideline          | I     | 0R | -2,0 1,0 -2,-1 1,2
            guideline          | I     | R0 | 2,0 -1,0 2,1 -1,-2
            guideline          | I     | R2 | -1,0 2,0 -1,2 2,-1
            guideline          | I     | 2R | 1,0 -2,0 1,-2 -2,1
            guideline          | I     | 2L | 2,0 -1,0 2,1 -1,-2
            guideline          | I     | L2 | -2,0 1,0 -2,-1 1,2
            guideline          | I     | L0 | 1,0 -2,0 1,-2 -2,1
            guideline          | I     | 0L | -1,0 2,0 -1,2 2,-1
            srs-plus           | I     | 0R | 1,0 -2,0 -2,-1 1,2
            srs-plus           | I     | R0 | -1,0 2,0 -1,-2 2,1
            srs-plus           | I     | R2 | -1,0 2,0 -1,2 2,-1
            srs-plus           | I     | 2R | -2,0 1,0 -2,1 1,-2
            srs-plus           | I     | 2L | 2,0 -1,0 2,1 -1,-2
            srs-plus           | I     | L2 | 1,0 -2,0 1,2 -2,-1
            srs-plus           | I     | L0 | 1,0 -2,0 1,-2 -2,1
            srs-plus           | I     | 0L | -1,0 2,0 2,-1 -1,2
            srs-plus           | JLSTZ | 02 | 0,1 1,1 -1,1 1,0 -1,0
            srs-plus           | JLSTZ | 20 | 0,-1 -1,-1 1,-1 -1,0 1,0
            srs-plus           | JLSTZ | RL | 1,0 1,2 1,1 0,2 0,1
            srs-plus           | JLSTZ | LR | -1,0 -1,2 -1,1 0,2 0,1
            srs-plus           | I     | 02 | 0,1
            srs-plus           | I     | 20 | 0,-1
            srs-plus           | I     | RL | 1,0
            srs-plus           | I     | LR | -1,0
            tgm                | SZ    | 0R | 1,0 -1,0
            tgm                | SZ    | R0 | 1,0 -1,0
            tgm                | JLT   | R2 | 1,0 -1,0
            tgm                | JLT   | R0 | 1,0 -1,0
            tgm                | JLT   | L2 | 1,0 -1,0
            tgm                | JLT   | L0 | 1,0 -1,0
            """)
    void theFirstKickThatFitsIsTaken(String games, String letters, String turn, String kicks) {
        int from = SHAPE_NAMES.indexOf(turn.charAt(0));
        int to = SHAPE_NAMES.indexOf(turn.charAt(1));
        for (String game : games.split(" ", -1)) {
            for (int i = 0; i < letters.length(); i++) {
                Placement piece = new Placement(rules(game).piece(letters.charAt(i)), from, 3, 6);
                List<Placement> tries = Stream.of(("0,0 " + kicks).split(" ", -1))
                        .map(kick -> kick.split(",", -1))
                        .map(kick -> new Placement(
                                piece.piece(), to, 3 + Integer.parseInt(kick[0]), 6 + Integer.parseInt(kick[1])))
                        .toList();
                for (int chosen = 0; chosen < 1 << tries.size(); chosen++) {
                    assertTakesFirstOpen(rules(game), piece, tries, chosen);
                }
            }
        }
    }

    /** Carves the piece and some of its tries out of solid rock. */
    private static void assertTakesFirstOpen(Rules rules, Placement piece, List<Placement> tries, int chosen) {
        Set<Cell> open = new HashSet<>(piece.cells());
        IntStream.range(0, tries.size())
                .filter(i -> (chosen >> i & 1) == 1)
                .forEach(i -> open.addAll(tries.get(i).cells()));
        long[] rock = LongStream.generate(() -> 0x3FF).limit(12).toArray();
        open.forEach(cell -> rock[cell.y()] &= ~(1L << cell.x()));
        Button button = List.of(Button.CW, Button.HALF_TURN, Button.CCW)
                .get(Math.floorMod(tries.get(0).turn() - piece.turn(), 4) - 1);
        assertThat(new Position(rules, Board.ofRows(10, rock), Tally.start(1))
                        .turned(piece, button)
                        .map(Placement::cells))
                .isEqualTo(tries.stream()
                        .map(Placement::cells)
                        .filter(open::containsAll)
                        .findFirst());
    }

    @Test
    void srsKicksOffTheWallAndTheFloor() {
        assertTurn("guideline", 1, Button.CW, """
                t.........  ..........
                tt........  ttt.......
                t.........  .t........
                """);
        assertTurn("guideline", 0, Button.CW, """
                ..........  ...jj.....
                ...j......  ...j......
                ...jjj....  ...j......
                """);
        assertTurn("guideline", 0, Button.CW, """
                ..........  ......i...
                ..........  ......i...
                ..........  ......i...
                ...iiii...  ......i...
                """);
    }

    @Test
    void srsPlusKicksAnIToTheOtherSide() {
        assertTurn("guideline", 0, Button.CW, """
                ..........  ...i......
                ...iiii...  ...i......
                .....#....  ...i.#....
                .....#....  ...i.#....
                """);
        assertTurn("srs-plus", 0, Button.CW, """
                ..........  ......i...
                ...iiii...  ......i...
                .....#....  .....#i...
                .....#....  .....#i...
                """);
    }

    @Test
    void aHalfTurnKicksOffTheFloor() {
        assertTurn("srs-plus", 0, Button.HALF_TURN, """
                ....t.....  ...ttt....
                ...ttt....  ....t.....
                """);
    }

    @Test
    void guidelineHasNoHalfTurn() {
        GameState state = start("guideline", "T");
        assertThat(play(state, "180")).isEqualTo(state);
    }

    @Test
    void tgmKicksAllButTheI() {
        assertTurn("tgm", 3, Button.CW, """
                t.........  ..........
                tt........  ttt.......
                t.........  .t........
                """);
        assertTurn("tgm", 1, Button.CW, """
                i.........  i.........
                i.........  i.........
                i.........  i.........
                i.........  i.........
                """);
    }

    @Test
    void tgmRefusesKicksWhenTheFirstBlockedCellIsInTheMiddleColumn() {
        assertTurn("tgm", 0, Button.CW, """
                ....#.....  ....#.....
                ...ttt....  ...ttt....
                ....t.....  ....t.....
                """);
        assertTurn("tgm", 0, Button.CW, """
                ..........  ..........
                ...lll....  ...lll....
                ...l#.....  ...l#.....
                """);
        assertTurn("tgm", 2, Button.CW, """
                ..........  ..........
                ...j#.....  ...j#.....
                ...jjj....  ...jjj....
                """);
        // The side cell is blocked too, but comes later in reading order.
        assertTurn("tgm", 0, Button.CW, """
                ....#.....  ....#.....
                ...jjj....  ...jjj....
                ...#.j....  ...#.j....
                """);
    }

    @Test
    void tgmKicksWhenASideCellIsBlockedFirst() {
        assertTurn("tgm", 0, Button.CW, """
                ...#......  ...#ll....
                ...lll....  .....l....
                ...l#.....  ....#l....
                """);
    }

    @Test
    void nesNeverKicks() {
        assertTurn("nes", 3, Button.CW, """
                t.........  t.........
                tt........  tt........
                t.........  t.........
                """);
    }

    @Test
    void tinyPushesATurnInFromTheRightWallButNotOutOfTheStack() {
        assertTurn("tiny", 1, Button.CW, """
                .........i  ......iiii
                .........i  ..........
                .........i  ..........
                .........i  ..........
                """);
        assertTurn("tiny", 1, Button.CW, """
                ......#..i  ......#..i
                .........i  .........i
                .........i  .........i
                .........i  .........i
                """);
    }

    private static void assertTurn(String game, int turn, Button button, String drawings) {
        Scene before = Scene.of(rules(game), turn, drawings.replaceAll(" .*", ""));
        assertThat(before.turned(button).draw((int) drawings.lines().count()))
                .isEqualTo(drawings.replaceAll(".* ", ""));
    }
}
