package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.play;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.Match.Side;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.testing.Games;

class AbandonTest {
    private static final String ONLY_I = "field.width = 4;pieces = I;shapes.I = ####;gravity = 1f";
    private static final Input FOR_EVER = Input.ticks(Long.MAX_VALUE);

    private static GameState start(String rules) {
        return Tetris.start(Rules.parse("endless", rules.replace(';', '\n')), 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            field.width = 4;pieces = I;shapes.I = ####                                          | wait:0
            field.width = 4;pieces = I;shapes.I = ####;frame-rate = 1000;gravity = 99G          | wait:0
            field.width = 4;pieces = AB;shapes.A = ##..;shapes.B = ..##;deal = bag              | wait:0
            field.width = 4;pieces = I;shapes.I = ####;gravity = 0G;soft-drop.locks = yes       | press:soft
            """)
    void rulesThatClearRowsByThemselvesEndAfterAThousandPieces(String rules, String held) {
        GameState end = Tetris.step(play(start(rules), held), FOR_EVER);
        assertThat(end.ending()).contains(Ending.ABANDONED);
        assertThat(end.pieces()).isEqualTo(1000);
    }

    @ParameterizedTest
    @CsvSource({"left", "press:left"})
    void aButtonStartsTheCountAgain(String button) {
        GameState attended = play(start(ONLY_I), "wait:100s " + button);
        assertThat(attended.pieces()).isEqualTo(300);
        assertThat(Tetris.step(attended, FOR_EVER).pieces()).isEqualTo(1300);
    }

    @Test
    void soDoesAPlacement() {
        GameState idle = play(start(ONLY_I), "wait:100s");
        GameState placed = Tetris.step(idle, Input.place(idle.position().dropped(Games.piece(idle))));
        assertThat(Tetris.step(placed, FOR_EVER).pieces()).isEqualTo(1301);
    }

    @Test
    void aGameThatIsGivenUpIsLostAndReplays() {
        Setup setup = Games.setup("nes", "", "");
        assertThat(Match.start(setup).step(Side.LEFT, Input.abandon()).winner()).contains(Side.RIGHT);
        String text =
                Recording.start(setup).step(Input.abandon()).replay(Map.of()).text();
        assertThat(Replay.parse(text).verify().ending()).contains(Ending.ABANDONED);
    }
}
