package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;
import tetris.core.testing.Games;

class AllSpinTest {
    private static final SearchPlayer PLAYER = SearchPlayer.withNodes(1000);

    private static Style style(Rules rules) {
        return Style.of(Situation.of(Tetris.start(rules, 1)));
    }

    @Test
    void theRulesChooseTheStyle() {
        Rules guideline = Games.rules("guideline");
        assertThat(List.of(
                        guideline.with("turn.immobile-spins", "SZ"),
                        guideline.with("attack.surge-from", "4"),
                        Games.rules("tetrio")))
                .allMatch(rules -> style(rules) == Style.ALL_SPIN);
        assertThat(style(Games.rules("tetrio")
                        .with("turn.immobile-spins", "none")
                        .with("attack.surge-from", "0")))
                .isEqualTo(Style.ATTACK);
    }

    @Test
    void itKeepsAChargedChainBySpinningAnS() {
        GameState state = Tetris.start(Games.setup("tetrio", "SOOOOO", """
                XXXX..XXXX
                XXX..XXXXX
                XXXXXXXXX.
                """).withBackToBack(6));
        Placement choice = PLAYER.withPreviews(0).choose(Situation.of(state));
        assertThat(choice.spin()).isEqualTo(Spin.MINI);
        assertThat(state.position().place(choice).after().tally().backToBack()).isEqualTo((short) 7);
    }

    @Test
    void itSendsMoreThanTheStyleThatKnowsOnlyTSpins() {
        assertThat(attack(PLAYER)).isGreaterThan(attack(PLAYER.withStyle(Style.ATTACK)));
    }

    private static long attack(Player player) {
        return LongStream.range(0, 4)
                .map(seed -> Autoplay.play(Setup.of(Games.rules("tetrio"), seed), player, 300)
                        .position()
                        .tally()
                        .attack())
                .sum();
    }
}
