package tetris.core.bot.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.bot.Autoplay;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Situation;
import tetris.core.bot.beam.SearchState;
import tetris.core.bot.eval.ColumnBoard;
import tetris.core.bot.eval.Context;
import tetris.core.search.Lock;
import tetris.core.search.Placement;

class NetworkTest {
    /** Compares sums in packed lanes, of only the inputs that changed, with plain arithmetic over all of them. */
    @Property(seed = "1", tries = 8)
    void theSearchGetsTheOutputOfThePlainNetwork(@ForAll long seed, @ForAll boolean digs) {
        Random random = new Random(seed);
        short[] weights = new short[Inputs.COUNT * Network.UNITS];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (short) (random.nextInt(1001) - 500);
        }
        NetworkEvaluation evaluation = new NetworkEvaluation(new Network(weights));
        Setup setup = Setup.of(TrainedNetworks.RULES, seed);
        GameState state = Tetris.start(digs ? setup.withGoal(new Goal.Dig(30)) : setup);
        while (!state.isOver() && state.pieces() < 40) {
            state = Tetris.step(state, Input.garbage(random.nextInt(2)));
            check(evaluation, weights, Situation.of(state));
            state = Autoplay.place(Tetris.step(state, Input.ticks(400)), SearchPlayer.withNodes(200));
        }
    }

    private static void check(NetworkEvaluation evaluation, short[] weights, Situation situation) {
        SearchState root = SearchState.of(situation, Integer.MAX_VALUE);
        ColumnBoard stack = evaluation.stack();
        evaluation.load(root.position().board());
        for (Placement move : situation.placements()) {
            Lock lock = root.position().place(move);
            Context context = root.context().after(lock, false, 0);
            Board after = lock.after().board();
            stack.remove(stack.place(move.shape(), move.left(), move.bottom()));
            assertThat(evaluation.scorer(context).score(move.shape(), move.left(), move.bottom()))
                    .as(after::toString)
                    .isEqualTo(plainOutput(weights, Inputs.of(after, context)));
        }
    }

    private static int plainOutput(short[] weights, int[] inputs) {
        int output = 0;
        for (int unit = 0; unit < Network.UNITS; unit++) {
            int sum = 0;
            for (int input : inputs) {
                sum += weights[input * Network.UNITS + unit];
            }
            output += (unit < Network.UNITS / 2 ? 1 : -1) * Math.max(0, sum);
        }
        return output;
    }
}
