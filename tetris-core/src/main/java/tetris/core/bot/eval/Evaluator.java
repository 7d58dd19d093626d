package tetris.core.bot.eval;

import static tetris.core.bot.eval.ColumnBoard.above;
import static tetris.core.bot.eval.ColumnBoard.height;
import static tetris.core.bot.eval.ColumnBoard.holes;
import static tetris.core.bot.eval.ColumnBoard.rowsBelow;

import java.util.List;
import tetris.core.bot.Feature;
import tetris.core.rules.Field;

/**
 * Scores a stack by measuring its {@linkplain Feature features} and weighing them. It reuses its arrays, so it serves
 * one search.
 */
public final class Evaluator {
    private static final int MAX_COVER = 6;
    private static final int TETRIS_ROWS = 4;
    private static final List<Feature> COVERS =
            List.of(Feature.FIRST_COVER, Feature.SECOND_COVER, Feature.THIRD_COVER, Feature.FOURTH_COVER);
    private static final List<Feature> GAPS =
            List.of(Feature.FIRST_GAPS, Feature.SECOND_GAPS, Feature.THIRD_GAPS, Feature.FOURTH_GAPS);

    private final Weights weights;
    private final Field field;
    private final int width;
    private final ColumnBoard stack;
    private final long[] columns;

    /** Column heights, indexed as {@link ColumnBoard#bits} is. The walls are higher than any column. */
    private final int[] heights;

    private final TSlots slots;

    public Evaluator(Weights weights, Field field, ColumnBoard stack) {
        this.weights = weights;
        this.field = field;
        this.stack = stack;
        width = stack.width;
        columns = stack.bits;
        heights = new int[width + 2];
        heights[0] = Long.SIZE;
        heights[width + 1] = Long.SIZE;
        slots = new TSlots(stack, heights);
    }

    /**
     * Returns the stack's score. It plays the T-spins that the stack has ready, so it may leave the columns changed.
     *
     * @param raised the rows of incoming garbage, which lift the stack but are not on the board
     * @param spins the most T-slots to count, which is how many T pieces are expected
     * @param garbage how many of the lowest rows are garbage to dig through
     */
    public long score(int raised, int spins, int garbage) {
        long score = heightScore(measureHeights() + stack.floor + raised);
        for (int i = 0; i < spins; i++) {
            int rows = slots.fillBest();
            if (rows == TSlots.NONE) {
                break;
            }
            score += weights.of(slots.feature(rows), 1);
            if (rows < TSlots.MIN_ROWS_TO_FILL) {
                break;
            }
            measureHeights();
        }
        return score + interior() + surface() + garbageCover(garbage - stack.floor);
    }

    private int measureHeights() {
        int highest = 0;
        for (int i = 1; i <= width; i++) {
            heights[i] = height(columns[i]);
            highest = Math.max(highest, heights[i]);
        }
        return highest;
    }

    private long heightScore(int top) {
        int high = Math.max(0, top - field.height() / 2);
        int veryHigh = Math.max(0, top - field.height() * 3 / 4);
        return weights.of(Feature.HEIGHT, top)
                + weights.of(Feature.ABOVE_HALF, high * high)
                + weights.of(Feature.ABOVE_THREE_QUARTERS, veryHigh * veryHigh);
    }

    private long interior() {
        int cells = stack.floor * width;
        // The walls fill all 64 rows, so even an empty board has two transitions in each. Those are subtracted.
        int rowTransitions = Long.bitCount(~columns[width]) - 2 * Long.SIZE;
        int columnTransitions = -width;
        int covered = 0;
        int overhangs = 0;
        int cover = 0;
        long rowsWithHoles = 0;
        for (int i = 1; i <= width; i++) {
            long column = columns[i];
            long holes = holes(column);
            cells += Long.bitCount(column);
            rowTransitions += Long.bitCount(column ^ columns[i - 1]);
            columnTransitions += ColumnBoard.transitions(column);
            covered += Long.bitCount(holes);
            overhangs += Long.bitCount(holes >>> Math.min(heights[i - 1], heights[i + 1]));
            cover += Math.min(MAX_COVER, Long.bitCount(above(column, holes)));
            rowsWithHoles |= holes;
        }
        return weights.of(Feature.CELLS, cells * 10) / width
                + weights.of(Feature.ROW_TRANSITIONS, rowTransitions)
                + weights.of(Feature.COLUMN_TRANSITIONS, columnTransitions)
                + weights.of(Feature.HOLES, covered - overhangs)
                + weights.of(Feature.OVERHANGS, overhangs)
                + weights.of(Feature.COVER, cover)
                + weights.of(Feature.ROWS_WITH_HOLES, Long.bitCount(rowsWithHoles));
    }

    private long surface() {
        int well = 1;
        for (int i = 2; i <= width; i++) {
            well = heights[i] < heights[well] ? i : well;
        }
        int bumpiness = 0;
        int bumpinessSquared = 0;
        int flats = -1;
        int dips = 0;
        int pits = 0;
        int parity = 0;
        long ready = -1L;
        int previous = heights[well == 1 ? 2 : 1];
        for (int i = 1; i <= width; i++) {
            int height = heights[i];
            parity += (height & 1) * (1 - 2 * (i & 1));
            if (i != well) {
                int step = Math.abs(height - previous);
                int depth = depth(i);
                bumpiness += step;
                bumpinessSquared += step * step;
                flats += 1 - Math.min(step, 1);
                dips += Math.max(0, Math.min(depth - 1, 1));
                pits += Math.max(0, depth - 2);
                ready &= columns[i];
                previous = height;
            }
        }
        int mound = heights[width / 2] + heights[width / 2 + 1] - heights[1] - heights[width];
        return weights.of(Feature.BUMPINESS, bumpiness)
                + weights.of(Feature.BUMPINESS_SQUARED, bumpinessSquared)
                + weights.of(Feature.FLATS, flats)
                + weights.of(Feature.DIPS, dips)
                + weights.of(Feature.PITS, pits)
                + weights.of(Feature.PARITY, Math.abs(parity))
                + weights.of(Feature.MOUND, mound)
                + (weights.counts(Feature.CLIMBS) ? weights.of(Feature.CLIMBS, climbs()) : 0)
                + well(well, ready);
    }

    private int climbs() {
        int climbs = 0;
        for (int i = 1; i < width; i++) {
            int rise = heights[i + 1] - heights[i];
            climbs += Math.max(0, i < width / 2 ? -rise : rise);
        }
        return climbs;
    }

    private long well(int well, long readyRows) {
        int fromWall = Math.min(well - 1, width - well);
        int ready = Long.numberOfTrailingZeros(~(readyRows >>> heights[well]));
        return weights.of(Feature.READY_ROWS, Math.min(ready, TETRIS_ROWS))
                + weights.of(Feature.WELL_DEPTH, depth(well))
                + weights.of(Feature.WELL_AT_WALL, fromWall == 0)
                + weights.of(Feature.WELL_NEAR_WALL, fromWall == 1)
                + weights.of(Feature.NOTCH, heights[well - 1] == heights[well + 1] && depth(well) > 0);
    }

    private int depth(int i) {
        return Math.min(heights[i - 1], heights[i + 1]) - heights[i];
    }

    /** In a dig, scores the blocks that cover the hole of each of the top rows of garbage. */
    private long garbageCover(int garbage) {
        long score = 0;
        long counted = rowsBelow(Math.max(0, garbage));
        for (int nth = 0; nth < Math.min(garbage, COVERS.size()); nth++) {
            long covering = rowsCovering(1L << (garbage - 1 - nth), counted);
            int gaps = 0;
            for (long more = covering; more != 0; more = rowsCovering(more, counted)) {
                counted |= more;
                covering |= more;
            }
            for (int i = 1; i <= width && covering != 0; i++) {
                gaps += Long.bitCount(covering & ~columns[i]);
            }
            score += weights.of(COVERS.get(nth), Long.bitCount(covering)) + weights.of(GAPS.get(nth), gaps);
        }
        return score;
    }

    /** Returns the rows, apart from those already counted, that have a block above an empty cell of the given rows. */
    private long rowsCovering(long rows, long counted) {
        long over = 0;
        for (int i = 1; i <= width; i++) {
            over |= above(columns[i], rows & ~columns[i]);
        }
        return over & ~counted;
    }
}
