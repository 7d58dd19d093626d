package tetris.core.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;

class PatternDealTest {
    private static final Rules TALL = Rules.parse("tall", "base = guideline\nfield.height = 100");

    /** The last number is how many pieces come before the first whole bag, counting the one in hold. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [ILO]p3,*p7     | '' | 3
            [ILO]p3,*p2     | '' | 3
            *p7,*p4         | '' | 0
            T,[^T]p3        | '' | 0
            T,*p4           | '' | 1
            TIOT            | '' | 3
            [^T]!           | T  | 0
            *p4             | T  | 1
            *p7             | T  | 1
            *p3;T,[IO]!     | '' | 0
            """)
    void theBagsAfterAPatternAreWhole(String text, String hold, int before) {
        QueuePattern pattern = QueuePattern.parse(text, TALL);
        for (long seed = 0; seed < 40; seed++) {
            Setup setup = pattern.deal(Setup.of(TALL, seed).withHold(hold));
            assertThat(pattern.queues()).contains(setup.queue());
            String dealt = (hold + pieces(setup)).substring(before);
            for (int bag = 0; bag < 3; bag++) {
                assertThat(dealt.substring(7 * bag, 7 * bag + 7).chars().distinct())
                        .as(dealt)
                        .hasSize(7);
            }
        }
    }

    @Test
    void theSeedPicksTheQueueAndOnlyABagIsKeptWhole() {
        Rules nes = Rules.named("nes");
        QueuePattern pattern = QueuePattern.parse("[ILO]p3", nes);
        Set<String> queues = new HashSet<>();
        for (long seed = 0; seed < 60; seed++) {
            Setup setup = pattern.deal(Setup.of(nes, seed));
            assertThat(pattern.deal(Setup.of(nes, seed))).isEqualTo(setup);
            assertThat(setup.start().bag()).isEmpty();
            queues.add(setup.queue());
        }
        assertThat(queues).hasSize(6);
    }

    private static String pieces(Setup setup) {
        StringBuilder pieces = new StringBuilder();
        GameState state = Tetris.start(setup);
        while (pieces.length() < 25) {
            pieces.append(state.active().orElseThrow().piece().letter());
            state = Tetris.step(state, Input.tap(Button.HARD_DROP));
            while (state.active().isEmpty()) {
                state = Tetris.step(state, Input.ticks(1));
            }
        }
        return pieces.toString();
    }
}
