package tetris.core.bot.beam;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.bot.Autoplay;
import tetris.core.bot.Situation;
import tetris.core.bot.Style;
import tetris.core.bot.eval.FeatureEvaluation;
import tetris.core.bot.eval.Weights;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.core.testing.Any;
import tetris.core.testing.AnyRules;
import tetris.core.testing.Games;

/** The search shares what locks earn among its sequences. The engine, placing each piece itself, must agree. */
class BeamSearchTest {
    @Property(seed = "1", tries = 60)
    void aSequenceEndsWithTheEnginesTotalsUnderAnyRules(@ForAll long seed) {
        GameState state = Tetris.start(Any.setup(AnyRules.of(seed), new Random(seed)));
        while (!state.isOver() && state.pieces() < 15) {
            state = Autoplay.place(state, BeamSearchTest::checkedChoice);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"guideline", "tetrio"})
    void andWithSpinsCombosAndGarbage(String game) {
        GameState state = Tetris.start(Setup.of(Games.rules(game), 3));
        while (!state.isOver() && state.pieces() < 200) {
            if (state.pieces() % 10 == 0) {
                state = Tetris.play(state, List.of(Input.garbage(5), Input.ticks(1000)));
            }
            state = Autoplay.place(state, BeamSearchTest::checkedChoice);
        }
        assertThat(state.position().tally().attack()).isGreaterThan(100);
    }

    private static Placement checkedChoice(Situation situation) {
        Rules rules = situation.position().rules();
        for (Placement placement : situation.placements()) {
            Lock lock = situation.position().place(placement);
            if (placement.top() < situation.position().safeHeight()
                    && situation.position().fits(placement)) {
                assertThat(lock.ending()).as(situation::toString).isEmpty();
            }
        }
        Style style = Style.of(situation);
        BeamSearch.Result result = new BeamSearch(
                        rules, new FeatureEvaluation(new Weights(feature -> feature.weight(style)), rules))
                .search(SearchState.of(situation, Integer.MAX_VALUE), situation.placements(), 1500);
        assertThat(result.end().context().tally())
                .as(situation::toString)
                .isEqualTo(result.end().position().tally());
        return result.placement();
    }
}
