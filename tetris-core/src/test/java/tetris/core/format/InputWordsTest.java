package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.Input;
import tetris.core.rules.Button;
import tetris.core.rules.TickRate;

class InputWordsTest {
    @Test
    void wordsAreReadInAnyCaseAndSpacing() {
        assertThat(InputWords.parse(
                        "\uFEFFLeft\t180\r\n\r\n PRESS:soft release:Soft wait:500MS wait:3f garbage:4 ",
                        TickRate.CONTINUOUS))
                .containsExactly(
                        Input.tap(Button.LEFT),
                        Input.tap(Button.HALF_TURN),
                        Input.press(Button.SOFT_DROP),
                        Input.release(Button.SOFT_DROP),
                        Input.ticks(1500),
                        Input.ticks(150),
                        Input.garbage(4));
    }

    @Test
    void waitsAreRoundedToTheNearestTick() {
        assertThat(InputWords.parse("wait:8ms wait:9ms wait:2s", new TickRate(60, true)))
                .containsExactly(Input.ticks(0), Input.ticks(1), Input.ticks(120));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            lefft              | unknown input 'lefft'; did you mean 'left'?
            hard/pres:cw       | line 2: unknown input 'pres:cw'; did you mean 'press:cw'?
            wait:500           | input: 'wait:500' is not accepted; expected a time
            wait:999999999999s | input: 'wait:999999999999s' is not accepted; expected a time
            garbage:-1         | input: 'garbage:-1' is not accepted; expected 0 to 999 rows
            """)
    void aWrongWordIsNamed(String words, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> InputWords.parse(words.replace('/', '\n'), TickRate.CONTINUOUS))
                .withMessageStartingWith(message);
    }
}
