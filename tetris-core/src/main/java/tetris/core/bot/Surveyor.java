package tetris.core.bot;

import static tetris.core.bot.Columns.above;
import static tetris.core.bot.Columns.height;
import static tetris.core.bot.Columns.holes;
import static tetris.core.bot.Columns.rowsBelow;

import java.util.List;
import tetris.core.rules.Field;

/** Measures a stack's {@linkplain Feature features}, and weighs them. It reuses its arrays, so it serves one search. */
final class Surveyor {
    private static final int MOST_COVER = 6;
    private static final int TETRIS_ROWS = 4;
    private static final List<Feature> COVERS =
            List.of(Feature.FIRST_COVER, Feature.SECOND_COVER, Feature.THIRD_COVER, Feature.FOURTH_COVER);
    private static final List<Feature> GAPS =
            List.of(Feature.FIRST_GAPS, Feature.SECOND_GAPS, Feature.THIRD_GAPS, Feature.FOURTH_GAPS);

    private final Weights weights;
    private final Field field;
    private final int width;
    private final Columns stack;
    private final long[] columns;

    /** Indexed as {@link Columns#bits} is, with walls higher than any column. */
    private final int[] heights;

    private final Slots slots;

    Surveyor(Weights weights, Field field, Columns stack) {
        this.weights = weights;
        this.field = field;
        this.stack = stack;
        width = stack.width;
        columns = stack.bits;
        heights = new int[width + 2];
        heights[0] = Long.SIZE;
        heights[width + 1] = Long.SIZE;
        slots = new Slots(stack, heights);
    }

    /**
     * Returns what the stack is worth. It may leave the columns changed.
     *
     * @param raised the rows by which garbage that is not on the board lifts it
     * @param spins how many T slots there are pieces for
     * @param garbage how many of the lowest rows are a dig's
     */
    long worth(int raised, int spins, int garbage) {
        long worth = danger(measureHeights() + stack.floor + raised);
        for (int i = 0; i < spins; i++) {
            int rows = slots.fillBest();
            if (rows == Slots.NONE) {
                break;
            }
            worth += weights.of(slots.kind(rows), 1);
            if (rows < Slots.WORTH_TAKING) {
                break;
            }
            measureHeights();
        }
        return worth + inside() + surface() + cover(garbage - stack.floor);
    }

    private int measureHeights() {
        int highest = 0;
        for (int i = 1; i <= width; i++) {
            heights[i] = height(columns[i]);
            highest = Math.max(highest, heights[i]);
        }
        return highest;
    }

    private long danger(int top) {
        int high = Math.max(0, top - field.height() / 2);
        int veryHigh = Math.max(0, top - field.height() * 3 / 4);
        return weights.of(Feature.HEIGHT, top)
                + weights.of(Feature.HIGH, high * high)
                + weights.of(Feature.DANGER, veryHigh * veryHigh);
    }

    private long inside() {
        int cells = stack.floor * width;
        // The walls reach through every row of a word, so an empty board has two transitions in each.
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
            columnTransitions += Columns.transitions(column);
            covered += Long.bitCount(holes);
            overhangs += Long.bitCount(holes >>> Math.min(heights[i - 1], heights[i + 1]));
            cover += Math.min(MOST_COVER, Long.bitCount(above(column, holes)));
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
        int bumps = 0;
        int cliffs = 0;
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
                bumps += step;
                cliffs += step * step;
                flats += 1 - Math.min(step, 1);
                dips += Math.max(0, Math.min(depth - 1, 1));
                pits += Math.max(0, depth - 2);
                ready &= columns[i];
                previous = height;
            }
        }
        int mound = heights[width / 2] + heights[width / 2 + 1] - heights[1] - heights[width];
        return weights.of(Feature.BUMPS, bumps)
                + weights.of(Feature.CLIFFS, cliffs)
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

    /** Weighs what stands in the way of each of the top rows of garbage. */
    private long cover(int garbage) {
        long worth = 0;
        long counted = rowsBelow(Math.max(0, garbage));
        for (int nth = 0; nth < Math.min(garbage, COVERS.size()); nth++) {
            long fresh = rowsOver(1L << (garbage - 1 - nth), counted);
            int gaps = 0;
            for (long more = fresh; more != 0; more = rowsOver(more, counted)) {
                counted |= more;
                fresh |= more;
            }
            for (int i = 1; i <= width && fresh != 0; i++) {
                gaps += Long.bitCount(fresh & ~columns[i]);
            }
            worth += weights.of(COVERS.get(nth), Long.bitCount(fresh)) + weights.of(GAPS.get(nth), gaps);
        }
        return worth;
    }

    /** Returns the rows, apart from those already counted, that have a block above an empty cell of the given rows. */
    private long rowsOver(long rows, long counted) {
        long over = 0;
        for (int i = 1; i <= width; i++) {
            over |= above(columns[i], rows & ~columns[i]);
        }
        return over & ~counted;
    }
}
