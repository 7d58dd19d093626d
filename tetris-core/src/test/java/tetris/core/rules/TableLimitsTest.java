package tetris.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.testing.Games.rules;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableLimitsTest {
    @ParameterizedTest
    @CsvSource({
        "entry.delay, 0:25f 700:16f, the row in which the piece locks",
        "points.plain, 100:1 300:2, the rows that one piece clears",
        "attack.spin, 9:1, the rows that one piece clears",
        "level.first-rise, 10000:5, the start level"
    })
    void aStepThatNoGameCanReachIsRefused(String key, String value, String index) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.parse("mine", "base = nes\n" + key + " = " + value))
                .withMessageStartingWith("line 2: " + key)
                .withMessageEndingWith("this table goes by " + index);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rules("nes").with(key, value))
                .withMessageEndingWith(index);
    }

    @Test
    void onlyTheStartLevelsOfABaseGiveWayToTheLastLevel() {
        String file = "base = nes\nlevel = by-pieces\nlevel.last = 25\n";
        assertThat(Rules.parse("short", file).levels().highestStart()).isEqualTo(24);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.parse("short", file + "level.start = 0..29"))
                .withMessageStartingWith("line 4: level.start");
    }

    @Test
    void aRowThatOnlyAHigherFieldHasIsAccepted() {
        Rules low = Rules.parse("low", "base = nes\nfield.height = 6");
        assertThat(Rules.parse("low", low.text())).isEqualTo(low);
    }
}
