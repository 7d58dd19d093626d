package tetris.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.rules.Rules;

class PastedBoardTest {
    private static final Rules RULES = Rules.named("guideline");
    private static final Board CLEAN = Board.parse("""
            ..XX......
            XXX.XXXXXX
            """);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "..GG......\nggg.gggggg",
                "# my board\n..##......\n#comment\n###.######\n// the end",
                "# TST\n#\n# ##########\n## 开局 #2\n..##......\n###.######",
                "..XX......  # the top\nXXX.XXXXXX <- here",
                "```text\n..XX......\nXXX.XXXXXX\n```",
                "```..XX......\nXXX.XXXXXX```",
                "[code]..XX......\nXXX.XXXXXX[/code]",
                "> ..XX......\n>\n> > XXX.XXXXXX",
                "[\n\"__XX______\",\n\"XXX_XXXXXX\"\n]",
                "\\_\\_XX\\_\\_\\_\\_\\_\\_\nXXX\\_XXXXXX",
                "+----------+\n|..XX......|\n|XXX.XXXXXX|\n+----------+",
                "│          │ NEXT\n│  ██      │\n│███ ██████│\n└──────────┘",
                "|  XX      |\n|XXX XXXXXX|\n|__________|",
                "..XX......\nXXX.XXXXXX\n----------",
                "----------\n--XX------\nXXX-XXXXXX",
                "2 ..XX......\n1 XXX.XXXXXX\n  0123456789",
                "19: ..XX......\n20: XXX.XXXXXX",
                "2|..XX......|2\n1|XXX.XXXXXX|1",
                ". . # # . . . . . .\n# # # . # # # # # #\n1 2 3 4 5 6 7 8 9 10",
                "| . . X X . . . . . . |\n| X X X . X X X X X X |",
                "<! . .[][] . . . . . .!>\n<![][][] .[][][][][][]!>\n<!====================!>\n\\/\\/\\/\\/",
                "|    [][]            |\n|[][][]  [][][][][][]|",
                "| | |X|X| | | | | | |\n|-|-|-|-|-|-|-|-|-|-|\n|X|X|X| |X|X|X|X|X|X|",
                "0,0,1,1,0,0,0,0,0,0\n1 1 1 0 1 1 1 1 1 1",
                "⬛⬛🟫🟫⬛⬛⬛⬛⬛⬛\n🟫🟫🟫⬛\uFE0F🟫🟫🟫🟫🟫🟫",
                "..⬜⬜......\n⬜⬜⬜.⬜⬜⬜⬜⬜⬜",
                "□□■■□□□□□□\n■■■□■■■■■■",
                "．．ＸＸ……\nXXX.XXXXXX",
                "..XX....../XXX.XXXXXX"
            })
    void framingMakesNoDifference(String text) {
        assertThat(RULES.board(text)).isEqualTo(CLEAN);
    }

    @Test
    void theFirstRowSetsTheWidthWhateverFramesIt() {
        assertThat(Board.parse("# a board\n```\n------------\n|..XX......|\n|XXX.XXXXXX|\n```"))
                .isEqualTo(CLEAN);
    }

    @Test
    void aPrintedGameGivesItsStackWithoutThePieceInPlay() {
        GameState state = Tetris.start(Setup.of(RULES, 1).withBoard(CLEAN));
        assertThat(RULES.board(state.toString())).isEqualTo(CLEAN);
    }

    @Test
    void aPieceKeepsTheLetterG() {
        assertThat(Board.parse("GG#.", 4, "G")).isEqualTo(Board.parse("GGX.")).hasToString("GGX.\n");
    }

    @Test
    void colouredSquaresAreTheirPieces() {
        assertThat(Board.parse("🟥🟧🟨🟩🟦🟪⬜")).hasToString("ZLOSJT.\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            XXXX XXXXX                   ; not a space for an empty cell
            "# XX  XXXX"                 ; not a space for an empty cell
            "### ######"                 ; not a space for an empty cell
            "# # # . # #"                ; the row has 6 cells
            "# # Q . # # # # # #"        ; 'Q' is not a cell
            "#XXQ.XXXXX"                 ; 'Q' is not a cell
            "#..........#"               ; draw walls with |
            ..00......                   ; '0' is not a cell
            XXXX......  XXXXTTT...       ; the row has 20 cells
            ⬛⬛⬛⬛⬛⬜⬜⬜⬜⬜                 ; write . for the empty ones
            XXXX......~```~```~XX........; line 4: a second board starts here
            """)
    void whatCouldBeMisreadIsRefused(String text, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RULES.board(text.replace('~', '\n')))
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(ints = {Board.MIN_WIDTH, 10, Board.MAX_WIDTH})
    void anEmptyBoardParsesBack(int width) {
        assertThat(Board.parse(Board.empty(width).toString())).isEqualTo(Board.empty(width));
        assertThat(Board.empty(width).textRows()).isEmpty();
    }

    @Test
    void aPieceIsDrawnOverAndAboveTheStack() {
        assertThat(Board.parse("XX..").textRows(1, List.of(new Cell(1, 0), new Cell(1, 1)), 'i'))
                .containsExactly(".i..", "Xi..");
    }

    @Test
    void aShapeFarUnderTheFloorDoesNotFit() {
        assertThat(CLEAN.fits(Shape.parse("#/#"), 0, Integer.MIN_VALUE)).isFalse();
    }
}
