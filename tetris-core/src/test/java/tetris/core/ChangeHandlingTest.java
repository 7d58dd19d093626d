package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.setup;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import tetris.core.testing.Any;

class ChangeHandlingTest {
    @Provide
    Arbitrary<Any.Play> plays() {
        return Any.plays();
    }

    @Property(seed = "1", tries = 100)
    void aChangeBeforeTheFirstInputPlaysAsThatSetupWould(@ForAll("plays") Any.Play play) {
        Handling handling = Any.handling(new Random(play.setup().seed()));
        GameState changed = Tetris.step(Tetris.start(play.setup()), Input.handling(handling));
        GameState direct = Tetris.start(play.setup().withHandling(handling));
        assertThat(changed.setup()).isEqualTo(play.setup());
        assertThat(Tetris.stepAll(changed, play.inputs()).events())
                .isEqualTo(Tetris.stepAll(direct, play.inputs()).events());
    }

    @Test
    void aHeldButtonKeepsItsCharge() {
        GameState charging = play(setup("guideline", "O", ""), "press:left wait:100ms");
        Input faster = Input.handling(Handling.DEFAULT.withDas(50).withArr(0));
        GameState state = Tetris.play(charging, List.of(faster, Input.ticks(1)));
        assertThat(state.active().orElseThrow().left()).isZero();
    }
}
