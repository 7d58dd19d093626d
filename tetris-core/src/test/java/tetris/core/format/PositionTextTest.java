package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.Tetris;
import tetris.core.testing.Any;
import tetris.core.testing.Games;

class PositionTextTest {
    private static final String TEXT =
            "J........./XXX...XXXX T IO hold:L,used combo:2 back-to-back:1 garbage:4 garbage:2@7 bag:S";
    private static final Setup SETUP = Games.setup("guideline", "TIO", "J.........\n###...####")
            .withHold("L")
            .withHoldUsed(true)
            .withCombo(2)
            .withBackToBack(1)
            .withGarbage(List.of(new Input.Garbage(4), new Input.Garbage(2, List.of(7, 7))))
            .withBag("S");

    @Provide
    Arbitrary<Any.Play> plays() {
        return Any.plays();
    }

    @Test
    void everyPartIsWritten() {
        assertThat(PositionText.write(SETUP.start())).isEqualTo(TEXT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                TEXT,
                "\uFEFF j_________/###___####\ttio\r\nBAG:s garbage:4\u00A0garbage:2@7,7 Hold:l,USED back-to-back:1 combo:2\n"
            })
    void itIsReadAsPeopleTypeIt(String text) {
        assertThat(PositionText.parse(text, SETUP.rules())).isEqualTo(SETUP.start());
    }

    @Property(seed = "1", tries = 200)
    void anyStatesTextStartsAGameThatShowsIt(@ForAll("plays") Any.Play play) {
        GameState state = Tetris.start(play.setup());
        for (int i = 0; i < play.inputs().size(); i += 30) {
            if (state.active().isPresent()) {
                String text = PositionText.write(state.snapshot());
                Snapshot read = PositionText.parse(text, state.rules());
                GameState resumed = Tetris.start(Setup.of(state.rules(), 5).withStart(read));
                assertThat(PositionText.write(resumed.isOver() ? read : resumed.snapshot()))
                        .isEqualTo(text);
            }
            state = Tetris.play(state, play.inputs().subList(i, i + 30));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            guideline | " "                           | it is empty
            guideline | T IOSZL                       | board row: 'T' is not accepted; expected 10 cells
            guideline | .......... T Q                | queue: 'Q' is not accepted
            guideline | .......... XXXX...... T       | 'XXXX......' is not accepted; after the board
            guideline | .......... hold:T IO          | 'IO' is not accepted; after the board
            guideline | .......... T hold:TI          | hold: 'ti' is not accepted
            guideline | .......... T hold:,used       | hold: it cannot be both used and empty
            guideline | start.txt                     | board row: 'start.txt' is not accepted
            guideline | .......... T comb:1           | unknown key 'comb'; did you mean 'combo'?
            guideline | .......... T combo:-1         | combo: '-1' is not accepted
            guideline | .......... T combo:1 combo:1  | 'combo' is given twice
            guideline | .......... T bag:SS           | bag: 'ss' is not accepted; expected each piece at most once
            guideline | .......... T garbage:3@1,2    | input: 'garbage:3@1,2' is not accepted; expected one column
            guideline | .......... T garbage:1@10     | hole: '10' is not accepted; expected 0 to 9
            nes       | .......... T hold:I           | hold: these rules have no hold
            nes       | .......... T bag:I            | bag: these rules do not deal from a bag
            """)
    void aMistakeIsNamed(String rules, String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PositionText.parse(text, Games.rules(rules)))
                .withMessageStartingWith("position: " + message);
    }
}
