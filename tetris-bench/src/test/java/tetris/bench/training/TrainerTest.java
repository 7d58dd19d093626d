package tetris.bench.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import tetris.core.board.Board;
import tetris.core.bot.eval.Context;
import tetris.core.bot.network.Inputs;

class TrainerTest {
    private static final Context START =
            new Episodes(Game.SOLO, new Random(1)).start().context();
    private static final int[] CLEAN = Inputs.of(Board.parse("XXXXXXXXX.\n".repeat(4)), START);
    private static final int[] HOLED = Inputs.of(Board.parse("""
            XXX.XXXXX.
            X.XXXX.XX.
            XXXX.XX.X.
            .XX.XXXXX.
            """), START);

    private final Random random = new Random(1);
    private final Learner learner = new Learner(random);

    @Test
    void imitationTeachesThatHolesAreBad() {
        assertThat(learner.predict(CLEAN)).isCloseTo(learner.predict(HOLED), within(1.0));
        new Trainer(Game.SOLO, learner, random).imitate(10_000);
        assertThat(learner.predict(CLEAN)).isGreaterThan(learner.predict(HOLED) + 2);
    }

    @Test
    void trainingTeachesThatAStackNearTheTopIsInDanger() {
        int[] tall = Inputs.of(Board.parse("XXXX.XXXXX\nXXXXXXX.XX\n".repeat(9)), START);
        new Trainer(Game.VERSUS, learner, random).train(1, 2, 0.05);
        assertThat(learner.predict(CLEAN)).isGreaterThan(learner.predict(tall) + 2);
    }

    @Test
    void aSavedNetworkPredictsTheSameButForRounding() {
        for (int step = 0; step < 200; step++) {
            learner.learn(HOLED, -7, 0.02);
        }
        assertThat(new Learner(learner.file()).predict(HOLED)).isCloseTo(-7, within(0.1));
    }
}
