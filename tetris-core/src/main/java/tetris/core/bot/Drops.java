package tetris.core.bot;

import static tetris.core.bot.Columns.above;
import static tetris.core.bot.Columns.height;
import static tetris.core.bot.Columns.holes;

import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * Weighs the places of a piece on one board by the {@link OnePiecePlayer}'s features. Nearly all of those are sums over
 * columns, so for a drop that clears no row, only the piece's columns and their neighbours are measured again.
 */
final class Drops {
    record Weights(
            long landingHalfRows,
            long erodedCells,
            long rowTransitions,
            long columnTransitions,
            long holes,
            long wells,
            long holeDepth,
            long rowsWithHoles) {}

    /** Worse than any features, for a piece that sticks out of the field. */
    private static final long STICKING_OUT = Long.MIN_VALUE / 2;

    private final Weights weights;
    private final Columns stack;
    private final long[] columns;
    private final int width;
    private final int room;

    /** By the index of a piece's first column, the worth of all to its left that it cannot change. */
    private final long[] leftOf;

    /** Likewise to its right, by the index after its last column. */
    private final long[] rightOf;

    /** The rows that are filled from the left wall up to a column, and from one to the right wall. */
    private final long[] fullUpTo;

    private final long[] fullFrom;

    private long rowsWithHoles;
    private long most = Long.MIN_VALUE;
    private int bestLeft;
    private int bestBottom;

    Drops(Position position, Weights weights) {
        this.weights = weights;
        width = position.board().width();
        stack = new Columns(width);
        stack.load(position.board());
        room = position.rules().field().height() - stack.floor;
        columns = stack.bits;
        leftOf = new long[width + 2];
        rightOf = new long[width + 2];
        fullUpTo = new long[width + 2];
        fullFrom = new long[width + 2];
        addUp();
    }

    private void addUp() {
        fullUpTo[0] = -1L;
        long worth = 0;
        for (int i = 1; i <= width; i++) {
            worth += edge(columns[i - 1], columns[i]);
            rightOf[i] = worth;
            worth += inside(columns[i]);
            leftOf[i + 1] = worth;
            long wells = wells(columns[i - 1], columns[i], columns[i + 1]);
            rightOf[i] += wells;
            worth += wells;
            fullUpTo[i] = fullUpTo[i - 1] & columns[i];
            rowsWithHoles |= holes(columns[i]);
        }
        worth += edge(columns[width], columns[width + 1]);
        fullFrom[width + 1] = -1L;
        for (int i = width; i >= 1; i--) {
            rightOf[i] = worth - rightOf[i];
            fullFrom[i] = fullFrom[i + 1] & columns[i];
        }
    }

    /** Returns the best of a piece's straight drops from above the stack; the first, if several tie. */
    Placement best(Piece piece) {
        int bestTurn = 0;
        for (int turn = 0; turn < piece.shapes().size(); turn++) {
            bestTurn = improves(piece.shape(turn)) ? turn : bestTurn;
        }
        Shape shape = piece.shape(bestTurn);
        return new Placement(piece, bestTurn, bestLeft - shape.left(), stack.floor + bestBottom - shape.bottom());
    }

    /** Weighs any placement, by measuring the whole board. */
    long weigh(Placement placement) {
        return weighWhole(placement.shape(), placement.left(), placement.bottom() - stack.floor);
    }

    /** Drops a shape in every column, and returns whether one of them is the best so far. */
    private boolean improves(Shape shape) {
        long before = most;
        long cells = byteForEachColumn(shape);
        for (int left = 0; left + shape.width() <= width; left++) {
            int bottom = 0;
            int i = left + 1;
            for (long rest = cells; rest != 0; rest >>>= Byte.SIZE) {
                bottom = Math.max(bottom, height(columns[i++]) - Long.numberOfTrailingZeros(rest));
            }
            long worth = weighDrop(shape, cells, left + 1, bottom);
            if (worth > most) {
                most = worth;
                bestLeft = left;
                bestBottom = bottom;
            }
        }
        return most > before;
    }

    /** Weighs a drop, or gives a bound once it is clear that it cannot be the best. */
    private long weighDrop(Shape shape, long cells, int first, int bottom) {
        int past = first + shape.width();
        long worth = landing(shape, bottom) + leftOf[first] + rightOf[past];
        long holes = rowsWithHoles;
        long full = fullUpTo[first - 1] & fullFrom[past];
        long left = columns[first - 1];
        int i = first;
        for (long rest = cells; rest != 0; rest >>>= Byte.SIZE) {
            long column = columns[i++] | lowestByte(rest) << bottom;
            worth += edge(left, column) + inside(column);
            holes |= holes(column);
            full &= column;
            left = column;
        }
        if (full != 0) {
            return weighWhole(shape, first - 1, bottom);
        }
        worth += edge(left, columns[past]) + weights.rowsWithHoles * Long.bitCount(holes);
        // Wells take longest to measure, and usually they can only make it worse.
        return worth <= most && weights.wells <= 0 ? worth : worth + wellsAround(cells, first, past, bottom);
    }

    private long wellsAround(long cells, int first, int past, int bottom) {
        long worth = 0;
        long left = columns[Math.max(0, first - 2)];
        long column = columns[first - 1];
        long rest = cells;
        for (int i = first; i <= Math.min(past, width) + 1; i++, rest >>>= Byte.SIZE) {
            long right = columns[i] | lowestByte(rest) << bottom;
            worth += wells(left, column, right);
            left = column;
            column = right;
        }
        return worth;
    }

    private long weighWhole(Shape shape, int left, int bottom) {
        Columns after = new Columns(width);
        after.load(stack);
        after.stamp(shape, left, stack.floor + bottom);
        long full = after.fullRows();
        after.remove(full);
        long[] cleared = after.bits;
        long worth = landing(shape, bottom) + edge(cleared[width], cleared[width + 1]);
        long holes = 0;
        int eroded = 0;
        for (int i = 1; i <= width; i++) {
            worth += edge(cleared[i - 1], cleared[i]) + inside(cleared[i]);
            worth += wells(cleared[i - 1], cleared[i], cleared[i + 1]);
            holes |= holes(cleared[i]);
            eroded += Long.bitCount(full & ~columns[i]);
        }
        return worth
                + weights.rowsWithHoles * Long.bitCount(holes)
                + weights.erodedCells * eroded * Long.bitCount(full);
    }

    private long landing(Shape shape, int bottom) {
        return weights.landingHalfRows * (2L * bottom + shape.height() - 1)
                + (bottom + shape.height() > room ? STICKING_OUT : 0);
    }

    private long edge(long left, long right) {
        return weights.rowTransitions * Long.bitCount(left ^ right);
    }

    private long inside(long column) {
        long holes = holes(column);
        return weights.columnTransitions * Columns.transitions(column)
                + weights.holes * Long.bitCount(holes)
                + weights.holeDepth * Long.bitCount(above(column, holes));
    }

    private long wells(long left, long column, long right) {
        int cells = 0;
        for (long well = ~column & left & right; well != 0; well = well >>> 1 & ~column) {
            cells += Long.bitCount(well);
        }
        return weights.wells * cells;
    }

    /** Returns a shape with its leftmost column in the lowest byte. */
    private static long byteForEachColumn(Shape shape) {
        long cells = 0;
        for (int y = 0; y < shape.height(); y++) {
            for (long row = shape.row(y); row != 0; row = Columns.withoutLowest(row)) {
                cells |= 1L << (Byte.SIZE * Long.numberOfTrailingZeros(row) + y);
            }
        }
        return cells;
    }

    private static long lowestByte(long bits) {
        return bits & 0xFF;
    }
}
