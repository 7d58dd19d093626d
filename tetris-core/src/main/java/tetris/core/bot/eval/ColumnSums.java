package tetris.core.bot.eval;

import static tetris.core.bot.eval.ColumnBoard.above;
import static tetris.core.bot.eval.ColumnBoard.height;
import static tetris.core.bot.eval.ColumnBoard.rowsBelow;

import java.util.Arrays;
import tetris.core.bot.Feature;

/**
 * Adds up what can be measured of a stack column by column. It keeps the totals of the loaded board from each wall up to
 * each column, so after a placement it measures only the piece's columns and their two neighbours.
 */
final class ColumnSums {
    /** The measures of some neighbouring columns. */
    static final class Totals {
        /** The weighted features that depend only on a column and its neighbours, as if there were no well. */
        long score;

        int cells;

        /** Has bit x set if column x has an odd height. */
        long odd;

        /** The height of the lowest column, and in the low byte its index. */
        int lowest = Integer.MAX_VALUE;

        // Each of these has a bit for each row that has such cells.
        long blocks;
        long holes;
        long oneGap;
        long twoGaps;
    }

    private static final int MAX_COVER = 6;
    private static final Totals NONE = new Totals();

    private final Weights weights;
    private final ColumnBoard stack;
    private final long rowTransition;

    /** The score of a step between two columns, by its size. Negative sizes count back from the end. */
    private final long[] byStep = new long[2 * Long.SIZE];

    /** The score of a column that is below both its neighbours, by how far. The same goes for negative depths. */
    private final long[] byDepth = new long[2 * Long.SIZE];

    /** By index, the loaded board's totals up to a column and from one, that column included. */
    private final Totals[] upTo;

    private final Totals[] from;
    private final Totals whole = new Totals();

    ColumnSums(Weights weights, ColumnBoard stack) {
        this.weights = weights;
        this.stack = stack;
        for (int size = 0; size <= Long.SIZE; size++) {
            byStep[size] = weights.of(Feature.BUMPINESS, size)
                    + weights.of(Feature.BUMPINESS_SQUARED, size * size)
                    + weights.of(Feature.FLATS, size == 0);
            byStep[-size & (byStep.length - 1)] = byStep[size];
            byDepth[size] = weights.of(Feature.DIPS, size >= 2) + weights.of(Feature.PITS, Math.max(0, size - 2));
        }
        rowTransition = weights.of(Feature.ROW_TRANSITIONS, 1);
        upTo = new Totals[stack.width + 2];
        from = new Totals[stack.width + 2];
        Arrays.setAll(upTo, i -> new Totals());
        Arrays.setAll(from, i -> new Totals());
    }

    /** Measures the board that the stack has just loaded. */
    void load() {
        for (int i = 1; i <= stack.width; i++) {
            sum(upTo[i - 1], i, i, NONE, upTo[i]);
        }
        for (int i = stack.width; i >= 1; i--) {
            sum(NONE, i, i, from[i + 1], from[i]);
        }
    }

    /** Returns the totals of the stack as it is now. They are valid until the next call. */
    Totals totals() {
        int first = Math.max(1, stack.firstChanged - 1);
        int last = Math.min(stack.width, stack.lastChanged + 1);
        sum(upTo[first - 1], first, last, from[last + 1], whole);
        return whole;
    }

    long step(int height, int other) {
        return byStep[(height - other) & (byStep.length - 1)];
    }

    long dip(int depth) {
        return byDepth[depth & (byDepth.length - 1)];
    }

    /** Measures some columns, and adds the totals of those to their left and right. */
    private void sum(Totals left, int first, int last, Totals right, Totals into) {
        long[] columns = stack.bits;
        long score = left.score + right.score;
        int cells = left.cells + right.cells;
        long odd = left.odd | right.odd;
        int lowest = Math.min(left.lowest, right.lowest);
        long blocks = left.blocks | right.blocks;
        long holeRows = left.holes | right.holes;
        long oneGap = left.oneGap | right.oneGap;
        long twoGaps = left.twoGaps | right.twoGaps | (left.oneGap & right.oneGap);
        long previous = columns[first - 1];
        long column = columns[first];
        // The wall makes no step.
        score -= first == 1 ? step(Long.SIZE, height(column)) : 0;
        for (int i = first; i <= last; i++) {
            long next = columns[i + 1];
            int height = height(column);
            int ledge = Math.min(height(previous), height(next));
            int filled = Long.bitCount(column);
            score += dip(ledge - height)
                    + step(height(previous), height)
                    + rowTransition * Long.bitCount(column ^ previous);
            if (filled != height) {
                long holes = ~column & rowsBelow(height);
                score += holeScore(column, holes, ledge);
                holeRows |= holes;
            }
            cells += filled;
            odd |= (height & 1L) << (i - 1);
            lowest = Math.min(lowest, height << Byte.SIZE | i);
            blocks |= column;
            twoGaps |= oneGap & ~column;
            oneGap |= ~column;
            previous = column;
            column = next;
        }
        into.score = score;
        into.cells = cells;
        into.odd = odd;
        into.lowest = lowest;
        into.blocks = blocks;
        into.holes = holeRows;
        into.oneGap = oneGap;
        into.twoGaps = twoGaps;
    }

    /** Scores a column's holes. Those at or above the ledge, which is its lower neighbour's top, are overhangs. */
    private long holeScore(long column, long holes, int ledge) {
        int overhangs = Long.bitCount(holes >>> ledge);
        return weights.of(Feature.COLUMN_TRANSITIONS, ColumnBoard.transitions(column) - 1)
                + weights.of(Feature.HOLES, Long.bitCount(holes) - overhangs)
                + weights.of(Feature.OVERHANGS, overhangs)
                + weights.of(Feature.COVER, Math.min(MAX_COVER, Long.bitCount(above(column, holes))));
    }
}
