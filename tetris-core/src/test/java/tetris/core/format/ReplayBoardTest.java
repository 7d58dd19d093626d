package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.rules.Rules;

class ReplayBoardTest {
    /** Returns a setup that starts from the stack of a game after six pieces. */
    private static Setup continued(Rules rules) {
        Setup setup = Setup.of(rules, 1);
        return setup.withBoard(play(setup, "hard ".repeat(6)).board());
    }

    static Stream<Setup> setups() {
        Setup modern = continued(rules("guideline"));
        return Stream.of(
                modern,
                modern.withBoard(modern.board().colourless()),
                modern.withBoard(Board.empty(10).colourless()),
                continued(rules("vt100")),
                continued(Rules.parse("g", "pieces = G\nshapes.G = ##\nbuttons = hard")));
    }

    @ParameterizedTest
    @MethodSource("setups")
    void aStartBoardParsesBackEqual(Setup setup) {
        Replay replay = Recording.start(setup).replay();
        assertThat(Replay.parse(replay.text())).isEqualTo(replay);
    }

    @Test
    void coloursThatDoNotFitTheBoardAreRefused() {
        String text = Recording.start(continued(rules("vt100"))).replay().text();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Replay.parse(text.replace("board-colours = ", "board-colours = 1")))
                .withMessageEndingWith("is no value for 'board-colours'");
    }
}
