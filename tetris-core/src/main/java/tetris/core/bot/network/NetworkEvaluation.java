package tetris.core.bot.network;

import static tetris.core.bot.network.Inputs.WIDTH;

import java.util.Arrays;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.bot.eval.ColumnBoard;
import tetris.core.bot.eval.Context;
import tetris.core.bot.eval.Evaluation;
import tetris.core.bot.eval.GarbageCover;
import tetris.core.search.Lock;

/**
 * Rewards only attack, or in a dig only rows dug, and scores a state by a network's estimate of the rewards to come.
 *
 * <p>It gives the network's output for {@link Inputs#of}, but does not list them all. It keeps the loaded board's
 * sums from each wall up to each column, and adds only the inputs of the piece's columns, their neighbours and its rows.
 */
public final class NetworkEvaluation implements Evaluation {
    /** What a row of a dig is worth, in pieces. */
    public static final int PIECES_PER_ROW = 2;

    private static final int NOT_SUMMED = -1;

    private final Sums[] weights;
    private final Sums[] byRow;
    private final ColumnBoard stack = new ColumnBoard(WIDTH);
    private final GarbageCover cover = new GarbageCover(stack);

    /**
     * By a column's index, the sums of the inputs on either side that a change to that column leaves alone. Those on the
     * left include the loaded board's rows.
     */
    private final Sums[] leftOf = Sums.table(WIDTH + 1);

    private final Sums[] rightOf = Sums.table(WIDTH + 1);

    private final long[] rows = new long[Long.SIZE];

    /** The rows of risen garbage that {@link #leftOf} and {@link #rightOf} were summed with. */
    private int summedLift = NOT_SUMMED;

    public NetworkEvaluation(Network network) {
        weights = network.weights;
        byRow = network.byRow;
    }

    @Override
    public ColumnBoard stack() {
        return stack;
    }

    @Override
    public void load(Board loaded) {
        stack.load(loaded);
        summedLift = NOT_SUMMED;
        Arrays.fill(rows, 0);
        Sums ofRows = new Sums();
        for (int y = 0; y < loaded.height(); y++) {
            rows[y] = loaded.row(y);
            ofRows.add(byRow[(int) rows[y]]);
        }
        ofRows.copyTo(leftOf[1]);
    }

    private void sumColumns(int lift) {
        long[] columns = stack.loaded;
        Sums left = new Sums();
        left.add(leftOf[1]);
        for (int i = 1; i < WIDTH; i++) {
            addColumn(left, i, columns[i], lift);
            left.copyTo(leftOf[i + 1]);
            addSurface(left, columns, i);
        }
        Sums right = new Sums();
        for (int i = WIDTH; i > 1; i--) {
            addColumn(right, i, columns[i], lift);
            right.copyTo(rightOf[i - 1]);
            addSurface(right, columns, i);
        }
        summedLift = lift;
    }

    @Override
    public Scorer scorer(Context context) {
        Sums sums = new Sums();
        for (int input : Inputs.ofContext(context)) {
            sums.add(weights[input]);
        }
        int lift = context.pending().risen();
        int garbageRows = context.garbageRows();
        return (shape, left, bottom) -> score(sums, lift, garbageRows, shape, left, bottom);
    }

    private int score(Sums ofContext, int lift, int garbageRows, Shape shape, int left, int bottom) {
        if (lift != summedLift && stack.lastChanged - stack.firstChanged + 1 < WIDTH) {
            sumColumns(lift);
        }
        Sums sums = new Sums();
        sums.add(ofContext);
        for (int y = 0; y < shape.height(); y++) {
            long row = rows[bottom + y];
            sums.subtract(byRow[(int) row]);
            sums.add(byRow[(int) (row | shape.row(y) << left)]);
        }
        int first = stack.firstChanged;
        int last = stack.lastChanged;
        sums.add(leftOf[first]);
        sums.add(rightOf[last]);
        long[] columns = stack.bits;
        long previous = columns[first - 1];
        long column = columns[first];
        if (first > 1) {
            sums.add(weights[Inputs.surface(columns[first - 2], previous, column)]);
        }
        for (int i = first; i <= last; i++) {
            long next = columns[i + 1];
            addColumn(sums, i, column, lift);
            sums.add(weights[Inputs.surface(previous, column, next)]);
            previous = column;
            column = next;
        }
        if (last < WIDTH) {
            sums.add(weights[Inputs.surface(previous, column, columns[last + 2])]);
        }
        if (garbageRows > 0) {
            sums.add(ofCover(garbageRows));
        }
        return sums.output();
    }

    private Sums ofCover(int garbageRows) {
        Sums sums = new Sums();
        for (int nth = cover.measure(garbageRows) - 1; nth >= 0; nth--) {
            sums.add(weights[Inputs.coverRows(cover, nth)]);
            sums.add(weights[Inputs.coverGaps(cover, nth)]);
        }
        return sums;
    }

    private void addColumn(Sums sums, int i, long column, int lift) {
        sums.add(weights[Inputs.height(i, column, lift)]);
        if (ColumnBoard.hasHoles(column)) {
            sums.add(weights[Inputs.holes(column)]);
        }
    }

    private void addSurface(Sums sums, long[] columns, int i) {
        sums.add(weights[Inputs.surface(columns[i - 1], columns[i], columns[i + 1])]);
    }

    @Override
    public long reward(Context before, Lock lock, int dug) {
        return (long) Network.SCALE * (before.digging() ? PIECES_PER_ROW * dug : lock.attack());
    }

    @Override
    public long landing(int row) {
        return 0;
    }
}
