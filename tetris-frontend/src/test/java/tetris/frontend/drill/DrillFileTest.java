package tetris.frontend.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.rules.Rules;

class DrillFileTest {
    private static final String TWO_TARGETS = """
            # A comment
            name = Mine
            about = Two steps
            hold = O
            queue = [IT]p2,*p7
            combo = 2
            back-to-back = 1
            gravity = yes
            success = T-spin double, perfect clear
            pieces = 9

            [board]
            XX...XXXXX
            XXX.XXXXXX

            [target]
            OO........
            OO........
            XX...XXXXX
            XXX.XXXXXX

            [target]
            XX........
            XXIIII....
            XXTTTXXXXX
            XXXTXXXXXX
            """;

    private static DrillFile parse(String text) {
        return DrillFile.parse("file", text, Rules::named);
    }

    @Test
    void aFileSaysItsStartItsPatternAndItsSuccess() {
        DrillFile file = parse(TWO_TARGETS);

        assertThat(file.name()).isEqualTo("Mine");
        assertThat(file.start().board()).isEqualTo(Board.parse("XX...XXXXX\nXXX.XXXXXX"));
        assertThat(file.start().start().hold()).isEqualTo("O");
        assertThat(file.queue().orElseThrow().length()).isEqualTo(9);
        assertThat(file.success().targets()).map(List::size).containsExactly(1, 2);
        assertThat(file.success().clears()).map(WantedClear::words).containsExactly("T-spin double", "perfect clear");
        assertThat(parse(file.text())).isEqualTo(file);
    }

    @Test
    void aPlainSetupAsksForNothingAndTakesItsFilesName() {
        DrillFile file = parse("[board]\nLLL.......\n");

        assertThat(file.name()).isEqualTo("file");
        assertThat(file.success()).isEqualTo(Success.NONE);
        assertThat(parse(file.text())).isEqualTo(file);
    }

    @Test
    void aFileAsPeopleTypeItReadsAsTheCleanOne() {
        String typed = "\uFEFF"
                + TWO_TARGETS
                        .replace("T-spin double, perfect clear", "TSD,pc")
                        .replace("[board]", "[ Board ]")
                        .replace("hold = O", "HOLD=o")
                        .replace('.', '_')
                        .replace("\n", "  \r\n");

        assertThat(parse(typed)).isEqualTo(parse(TWO_TARGETS));
    }

    @Test
    void theGreyOfTheFirstTargetIsTheBoardAndAPictureCanBeAFumen() {
        Board picture = Board.parse("XXTTTXXXXX\nXXXTXXXXXX");
        DrillFile drawn = parse("[target]\n" + picture + "\nqueue = T");

        assertThat(drawn.start().board()).isEqualTo(Board.parse("XX...XXXXX\nXXX.XXXXXX"));
        assertThat(parse("queue = T\n[target]\n" + Fumen.of(picture).encode())).isEqualTo(drawn);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            hold = T;qeue = T                  | line 2: unknown key 'qeue'; did you mean 'queue'?
            hold = T;;queue = [TQ]             | line 3:
            hold = TT                          | line 1: hold: 'TT' is not accepted
            rules = guidline                   | line 1: unknown
            success = T-spin quintuple         | line 1: success: 'T-spin quintuple' is not accepted
            success = S-spin double            | line 1: success: these rules score no S-spin
            pieces = 0                         | line 1: pieces: '0' is not accepted; expected 1 to 1000
            hold = T;XXXX..XXXX                | line 2: the rows of a picture go under
            hold = T;[board];XXXX..XXXX;XXX    | line 4: the row has 3 cells; expected 10
            [bord]                             | line 1: unknown heading '[bord]'; did you mean '[board]'?
            [board];X.........;[board]         | line 3: a drill has only one [board]
            hold = T;[target];TTT.......       | line 2: target: the cells with the colour of the T do not form whole
            [board];[target];XIIII.....        | line 2: the grey cell in column 1 of row 1
            [target];LLLL......;LLLL......;LLLL......;LLLL...... | line 1: its cells divide into pieces in several ways
            "# nothing"                        | it is empty
            """)
    void aMistakeNamesItsLine(String lines, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parse(lines.replace(';', '\n')))
                .withMessageStartingWith(message);
    }
}
