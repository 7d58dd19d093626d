package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Tetris;
import tetris.core.rules.Rules;
import tetris.core.testing.Any;
import tetris.core.testing.Games;

class ReplayTest {
    static List<String> games() {
        return Rules.names();
    }

    @Provide
    Arbitrary<Any.Play> plays() {
        return Any.plays();
    }

    @ParameterizedTest
    @MethodSource("games")
    void aStoredGameStillPlaysToItsRecordedEnd(String game) {
        GameState end = Replay.parse(Games.firstStored(game)).verify();
        assertThat(end.isOver()).as("a stored game is a finished one").isTrue();
        assertThat(end.lines()).as("its cleared lines").isPositive();
        assertThat(end.rules())
                .isEqualTo(Games.withStartsOf(end.rules(), Games.rules(game).withoutCorrections()));
    }

    @ParameterizedTest
    @MethodSource("games")
    void withoutItsInputsAGameIsStillViewableByItsLandings(String game) {
        Replay whole = Replay.parse(Games.firstStored(game));
        List<Input> noKeys = whole.inputs().stream()
                .filter(input -> input instanceof Input.Ticks || input instanceof Input.Garbage)
                .toList();
        Replay drifted = new Replay(whole.summary(), noKeys, whole.landings());
        assertThatThrownBy(drifted::verify).isInstanceOf(Replay.Mismatch.class);
        assertThat(drifted.viewable().verify().board()).isEqualTo(whole.verify().board());
    }

    @Property(seed = "1", tries = 150)
    void aRecordingReadsBackAndPlaysToTheSameState(@ForAll("plays") Any.Play play) {
        Replay replay = Recording.start(play.setup()).play(play.inputs()).replay(Map.of("note", "a = b \\ [end]"));
        Replay read = Replay.parse(replay.text());
        assertThat(read).isEqualTo(replay);
        assertThat(new SummaryReader().read(replay.text())).isEqualTo(replay.summary());
        assertThat(read.verify()).isEqualTo(Tetris.play(Tetris.start(play.setup()), play.inputs()));
    }

    @Property(seed = "2", tries = 300)
    void aReplayWithOneCharacterChangedIsReadOrRefusedInOneLine(@ForAll int place, @ForAll char damage) {
        StringBuilder text = new StringBuilder(Games.firstStored("tgm"));
        text.setCharAt(Math.floorMod(place * 7919, text.length()), (char) (damage % 128));
        try {
            assertThat(Replay.parse(text.toString()).viewable().verify().pieces())
                    .isNotNegative();
        } catch (IllegalArgumentException refused) {
            assertThat(refused.getMessage()).isNotBlank().doesNotContainPattern("\\p{Cntrl}");
        }
    }

    @Test
    void aReplayThatWentThroughAnEditorReadsTheSame() {
        String text = Games.firstStored("guideline");
        assertThat(Replay.parse("\uFEFF" + text.replace("\n", " \r\n\r\n"))).isEqualTo(Replay.parse(text));
        assertThat(Replay.parse(text.toLowerCase(Locale.ROOT)).inputs())
                .isEqualTo(Replay.parse(text).inputs());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            tetris-replay = 1 | hello             | not a replay: it does not start with 'tetris-replay'
            tetris-replay = 1 | tetris-replay = 2 | line 1: tetris-replay: '2' is not accepted; expected format 1; a later format needs a later release
            [end]             | ""                | the replay is cut short: it has no [end]
            seed = 2027       | seed = x          | line 6: 'x' is no value for 'seed'
            seed = 2027       | ""                | the replay has no 'seed'
            ticks = 60077     | ticks = 9223372036854775807 | line 23: '9223372036854775807' is no value for 'result.ticks'
            450 C L D         | 450 Q L D         | line 49: 'Q' is not part of a replay
            deal.previews = 0 | deal.previews = x | line 40: deal.previews: 'x' is not accepted; expected a whole number from 0 to 12
            """)
    void aMistakeIsNamedWithItsLine(String old, String changed, String message) {
        String text = Games.firstStored("tiny").replace(old, changed);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Replay.parse(text))
                .withMessage(message);
    }

    @Test
    void verifyingNamesWhatDiffers() {
        String text = Games.firstStored("tiny");
        assertThatThrownBy(Replay.parse(text.replace("result.score = 17", "result.score = 99"))::verify)
                .hasMessage("score is recorded as 99, but plays as 17");
        assertThatThrownBy(Replay.parse(text.replace("200:J0,8,2", "200:J0,7,2"))::verify)
                .hasMessage("piece 2 does not lock as recorded");
    }
}
