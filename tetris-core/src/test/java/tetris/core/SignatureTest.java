package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.firstReleased;

import java.util.List;
import org.junit.jupiter.api.Test;
import tetris.core.search.Placement;
import tetris.core.testing.Any;

class SignatureTest {
    /** A refactoring keeps this number. A change to how games play gives the new one, and says why in its commit. */
    private static final long SIGNATURE = 4978406339215153809L;

    private static final List<String> GAMES =
            List.of("guideline", "srs-plus", "nes", "tgm", "vt100", "console", "tiny", "curses", "coursework");

    @Test
    void aFixedSetOfGamesPlaysAsItAlwaysHas() {
        long signature = 0;
        for (String game : GAMES) {
            for (int seed = 0; seed < 20; seed++) {
                Any.Play play = Any.play(firstReleased(game), seed);
                GameState state = Tetris.start(play.setup());
                for (Input input : play.inputs()) {
                    state = Tetris.step(state, input);
                    signature = 31 * signature
                            + List.of(
                                            state.tick(),
                                            state.score(),
                                            state.events().size(),
                                            state.active().map(Placement::left),
                                            state.active().map(Placement::bottom))
                                    .toString()
                                    .hashCode();
                }
                signature = 31 * signature + state.toString().hashCode();
            }
        }
        assertThat(signature).isEqualTo(SIGNATURE);
    }
}
