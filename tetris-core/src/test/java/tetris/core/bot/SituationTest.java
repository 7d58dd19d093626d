package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.core.testing.Any;
import tetris.core.testing.AnyRules;
import tetris.core.testing.Games;

class SituationTest {
    private static String pieces(GameState state) {
        return String.join(
                "",
                Situation.of(state).placements().stream()
                        .map(placement -> placement.piece().toString())
                        .distinct()
                        .toList());
    }

    @Test
    void offersThePieceThatHoldWouldBringIn() {
        GameState state = Games.start("guideline", "TOS");
        assertThat(Situation.of(state).placements().size()).isEqualTo(34 + 9);
        assertThat(pieces(state)).isEqualTo("TO");
        assertThat(pieces(Games.play(state, "hold"))).isEqualTo("O");
        assertThat(pieces(Games.play(state, "hold hard"))).isEqualTo("ST");
    }

    @Test
    void neverGivesAwayAPieceThatIsOutOfSight() {
        Rules blind = Games.rules("guideline").with("deal.previews", "0");
        GameState state = Tetris.start(Setup.of(blind, 1).withQueue("TO"));
        assertThat(pieces(state)).isEqualTo("T");
        assertThat(Situation.of(state).next()).isEqualTo(List.of());
    }

    @Test
    void refusesAGameBetweenPieces() {
        GameState waiting = Games.play(Games.start("tgm", "T"), "press:soft wait:25f");
        assertThatIllegalArgumentException().isThrownBy(() -> Situation.of(waiting));
    }

    @Property(seed = "1", tries = 60)
    void theEngineAcceptsEveryChoiceUnderAnyRules(@ForAll long seed) {
        Random random = new Random(seed);
        Player anywhere = situation -> {
            List<Placement> all = situation.placements();
            return all.get(random.nextInt(all.size()));
        };
        Choices.check(Any.setup(AnyRules.of(seed), random), anywhere, 60);
    }
}
