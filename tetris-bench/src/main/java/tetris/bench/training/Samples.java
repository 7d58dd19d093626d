package tetris.bench.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import tetris.core.board.Board;
import tetris.core.bot.beam.SearchState;
import tetris.core.bot.eval.Context;
import tetris.core.bot.network.Inputs;
import tetris.core.search.HoldQueue;
import tetris.core.search.Placement;

/** The latest states and what each was found to be worth. Learning from random ones keeps its steps independent. */
final class Samples {
    @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
    private record Sample(int[] inputs, double worth) {}

    private static final int CAPACITY = 1 << 17;
    private static final String PIECES = "IOTLJSZ";
    private static final String MIRRORED = "IOTJLZS";

    private final List<Sample> samples = new ArrayList<>();
    private int next;

    /** Adds a state that has no pieces in sight, and its mirror image, which is worth about the same. */
    void add(SearchState state, double worth) {
        Board board = state.position().board();
        add(new Sample(Inputs.of(board, state.context()), worth));
        add(new Sample(Inputs.of(mirrored(board), mirrored(state.context())), worth));
    }

    private void add(Sample sample) {
        if (samples.size() < CAPACITY) {
            samples.add(sample);
        } else {
            samples.set(next, sample);
            next = (next + 1) % CAPACITY;
        }
    }

    /** Lets a learner take a step toward each of some random samples. */
    void teach(Learner learner, int steps, double rate, Random random) {
        for (int step = 0; step < steps && !samples.isEmpty(); step++) {
            Sample sample = samples.get(random.nextInt(samples.size()));
            learner.learn(sample.inputs(), sample.worth(), rate);
        }
    }

    private static Board mirrored(Board board) {
        long[] rows = new long[board.height()];
        Arrays.setAll(rows, y -> Long.reverse(board.row(y)) >>> (Long.SIZE - board.width()));
        return Board.ofRows(board.width(), rows);
    }

    /** Mirrors the held piece. Of the bag, a network reads only the T and the I, which are their own images. */
    private static Context mirrored(Context context) {
        Optional<Placement> hold = context.queue()
                .hold()
                .map(held -> Episodes.spawn(
                        MIRRORED.charAt(PIECES.indexOf(held.piece().letter()))));
        return new Context(
                HoldQueue.of(List.of(), hold),
                context.bag(),
                context.tally(),
                context.pending(),
                context.digging(),
                context.rowsToGo(),
                context.garbageRows());
    }
}
