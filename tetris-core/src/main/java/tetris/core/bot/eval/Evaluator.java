package tetris.core.bot.eval;

import java.util.List;
import tetris.core.board.Board;
import tetris.core.bot.Feature;
import tetris.core.bot.eval.ColumnSums.Totals;
import tetris.core.rules.Field;

/**
 * Scores a stack by measuring its {@linkplain Feature features} and weighing them. It reuses its arrays, so it serves
 * one search.
 */
public final class Evaluator {
    private static final long EVEN_COLUMNS = 0x5555_5555_5555_5555L;
    private static final int TETRIS_ROWS = 4;
    private static final List<Feature> COVERS =
            List.of(Feature.FIRST_COVER, Feature.SECOND_COVER, Feature.THIRD_COVER, Feature.FOURTH_COVER);
    private static final List<Feature> GAPS =
            List.of(Feature.FIRST_GAPS, Feature.SECOND_GAPS, Feature.THIRD_GAPS, Feature.FOURTH_GAPS);

    final ColumnBoard stack;

    private final Weights weights;
    private final Field field;
    private final int width;
    private final ColumnSums sums;
    private final TSlots slots;
    private final GarbageCover cover;

    public Evaluator(Weights weights, Field field) {
        this.weights = weights;
        this.field = field;
        width = field.width();
        stack = new ColumnBoard(width);
        sums = new ColumnSums(weights, stack);
        slots = new TSlots(stack);
        cover = new GarbageCover(stack);
    }

    /** Loads the stack with a board, to be scored as it is or with a piece placed on it. */
    public void load(Board board) {
        stack.load(board);
        sums.load();
        slots.load();
    }

    /**
     * Returns the stack's score. It plays the T-spins that the stack has ready, so it may leave the columns changed.
     *
     * @param raised the rows of incoming garbage, which lift the stack but are not on the board
     * @param spins the most T-slots to count, which is how many T pieces are expected
     * @param garbage how many of the lowest rows are garbage to dig through
     */
    public long score(int raised, int spins, int garbage) {
        long score = 0;
        int top = 0;
        for (int i = 0; i < spins; i++) {
            int rows = slots.findBest();
            if (rows == TSlots.NONE) {
                break;
            }
            score += weights.of(slots.feature(rows), 1);
            if (rows < TSlots.MIN_ROWS_TO_FILL) {
                break;
            }
            // The height that counts is the one before any spin.
            top = Math.max(top, stack.top());
            slots.fill();
        }
        Totals totals = sums.totals();
        return score
                + heightScore(Math.max(top, ColumnBoard.height(totals.blocks)) + stack.floor + raised)
                + totals.score
                + wholeStack(totals)
                + well(totals.lowest & 0xFF, ~totals.twoGaps)
                + (garbage > stack.floor ? garbageCover(garbage - stack.floor) : 0);
    }

    private long heightScore(int top) {
        int high = Math.max(0, top - field.height() / 2);
        int veryHigh = Math.max(0, top - field.height() * 3 / 4);
        return weights.of(Feature.HEIGHT, top)
                + weights.of(Feature.ABOVE_HALF, high * high)
                + weights.of(Feature.ABOVE_THREE_QUARTERS, veryHigh * veryHigh);
    }

    private long wholeStack(Totals totals) {
        // The walls fill all 64 rows, so even an empty board has two transitions in each. Those are subtracted.
        int rowTransitions = Long.bitCount(~stack.bits[width]) - 2 * Long.SIZE;
        int mound = height(width / 2) + height(width / 2 + 1) - height(1) - height(width);
        return weights.of(Feature.CELLS, (totals.cells + stack.floor * width) * 10) / width
                + weights.of(Feature.ROW_TRANSITIONS, rowTransitions)
                + weights.of(Feature.ROWS_WITH_HOLES, Long.bitCount(totals.holes))
                + weights.of(
                        Feature.PARITY,
                        Math.abs(Long.bitCount(totals.odd & EVEN_COLUMNS) - Long.bitCount(totals.odd & ~EVEN_COLUMNS)))
                + weights.of(Feature.MOUND, mound)
                + (weights.counts(Feature.CLIMBS) ? weights.of(Feature.CLIMBS, climbs()) : 0);
    }

    private int climbs() {
        int climbs = 0;
        for (int i = 1; i < width; i++) {
            int rise = height(i + 1) - height(i);
            climbs += Math.max(0, i < width / 2 ? -rise : rise);
        }
        return climbs;
    }

    /** Scores the lowest column, given the rows that lack at most one cell. */
    private long well(int well, long readyRows) {
        int height = height(well);
        int left = height(well - 1);
        int right = height(well + 1);
        int depth = Math.min(left, right) - height;
        int fromWall = Math.min(well - 1, width - well);
        int ready = Long.numberOfTrailingZeros(~(readyRows >>> height));
        // The well is no dip, and the surface steps straight across it.
        long steps = fromWall == 0
                ? -sums.step(height, Math.min(left, right))
                : sums.step(left, right) - sums.step(left, height) - sums.step(height, right);
        return steps
                - sums.dip(depth)
                + weights.of(Feature.READY_ROWS, Math.min(ready, TETRIS_ROWS))
                + weights.of(Feature.WELL_DEPTH, depth)
                + weights.of(Feature.WELL_AT_WALL, fromWall == 0)
                + weights.of(Feature.WELL_NEAR_WALL, fromWall == 1)
                + weights.of(Feature.NOTCH, left == right && depth > 0);
    }

    private int height(int index) {
        return ColumnBoard.height(stack.bits[index]);
    }

    /** In a dig, scores the blocks that cover the hole of each of the top rows of garbage. */
    private long garbageCover(int garbage) {
        long score = 0;
        int measured = cover.measure(garbage);
        for (int nth = 0; nth < measured; nth++) {
            score += weights.of(COVERS.get(nth), cover.rows(nth)) + weights.of(GAPS.get(nth), cover.gaps(nth));
        }
        return score;
    }
}
