package tetris.core.bot.eval;

import static tetris.core.bot.eval.ColumnBoard.above;
import static tetris.core.bot.eval.ColumnBoard.height;
import static tetris.core.bot.eval.ColumnBoard.holes;

import tetris.core.board.Shape;
import tetris.core.bot.OnePiecePlayer;
import tetris.core.collect.Bits;
import tetris.core.rules.Piece;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * Scores the placements of a piece on one board by the features of the {@link OnePiecePlayer}. Nearly all of those are
 * sums over columns, so for a drop that clears no row, only the columns of the piece and their neighbours are measured
 * again.
 */
public final class DropEvaluator {
    public record Weights(
            long landingHalfRows,
            long erodedCells,
            long rowTransitions,
            long columnTransitions,
            long holes,
            long wells,
            long holeDepth,
            long rowsWithHoles) {}

    /** The score of a piece that sticks out above the field, which is worse than any other. */
    private static final long STICKING_OUT = Long.MIN_VALUE / 2;

    private final Weights weights;
    private final ColumnBoard stack;
    private final long[] columns;
    private final int width;
    private final int fieldHeight;

    /** Prefix sums: by the index of a piece's first column, the score to its left that the piece cannot change. */
    private final long[] leftOf;

    /** Suffix sums: the same to its right, by the index after the piece's last column. */
    private final long[] rightOf;

    /**
     * By column, the rows that are filled from the left wall up to it. {@link #fullFrom} is the same from the right.
     */
    private final long[] fullUpTo;

    private final long[] fullFrom;

    private long rowsWithHoles;
    private long bestScore = Long.MIN_VALUE;
    private int bestLeft;
    private int bestBottom;

    public DropEvaluator(Position position, Weights weights) {
        this.weights = weights;
        width = position.board().width();
        stack = new ColumnBoard(width);
        stack.load(position.board());
        fieldHeight = position.rules().field().height() - stack.floor;
        columns = stack.bits.clone();
        leftOf = new long[width + 2];
        rightOf = new long[width + 2];
        fullUpTo = new long[width + 2];
        fullFrom = new long[width + 2];
        sumColumns();
    }

    private void sumColumns() {
        fullUpTo[0] = -1L;
        long score = 0;
        for (int i = 1; i <= width; i++) {
            score += rowTransitions(columns[i - 1], columns[i]);
            rightOf[i] = score;
            score += columnScore(columns[i]);
            leftOf[i + 1] = score;
            long wells = wells(columns[i - 1], columns[i], columns[i + 1]);
            rightOf[i] += wells;
            score += wells;
            fullUpTo[i] = fullUpTo[i - 1] & columns[i];
            rowsWithHoles |= holes(columns[i]);
        }
        score += rowTransitions(columns[width], columns[width + 1]);
        fullFrom[width + 1] = -1L;
        for (int i = width; i >= 1; i--) {
            rightOf[i] = score - rightOf[i];
            fullFrom[i] = fullFrom[i + 1] & columns[i];
        }
    }

    /** Returns the best of a piece's straight drops from above the stack; the first, if several tie. */
    public Placement best(Piece piece) {
        int bestRotation = 0;
        for (int rotation = 0; rotation < piece.shapes().size(); rotation++) {
            bestRotation = improves(piece.shape(rotation)) ? rotation : bestRotation;
        }
        Shape shape = piece.shape(bestRotation);
        return new Placement(piece, bestRotation, bestLeft - shape.left(), stack.floor + bestBottom - shape.bottom());
    }

    /** Scores any placement, by measuring the whole board. */
    public long score(Placement placement) {
        return scoreWholeBoard(placement.shape(), placement.left(), placement.bottom() - stack.floor);
    }

    /** Drops a shape in every column, and returns whether one of them is the best so far. */
    private boolean improves(Shape shape) {
        long before = bestScore;
        long cells = byteForEachColumn(shape);
        for (int left = 0; left + shape.width() <= width; left++) {
            int bottom = 0;
            int i = left + 1;
            for (long rest = cells; rest != 0; rest >>>= Byte.SIZE) {
                bottom = Math.max(bottom, height(columns[i++]) - Long.numberOfTrailingZeros(rest));
            }
            long score = scoreDrop(shape, cells, left + 1, bottom);
            if (score > bestScore) {
                bestScore = score;
                bestLeft = left;
                bestBottom = bottom;
            }
        }
        return bestScore > before;
    }

    /** Scores a drop. Once the drop is sure not to be the best, it returns an upper bound instead. */
    private long scoreDrop(Shape shape, long cells, int first, int bottom) {
        int end = first + shape.width();
        long score = landing(shape, bottom) + leftOf[first] + rightOf[end];
        long holes = rowsWithHoles;
        long full = fullUpTo[first - 1] & fullFrom[end];
        long left = columns[first - 1];
        int i = first;
        for (long rest = cells; rest != 0; rest >>>= Byte.SIZE) {
            long column = columns[i++] | lowestByte(rest) << bottom;
            score += rowTransitions(left, column) + columnScore(column);
            holes |= holes(column);
            full &= column;
            left = column;
        }
        if (full != 0) {
            return scoreWholeBoard(shape, first - 1, bottom);
        }
        score += rowTransitions(left, columns[end]) + weights.rowsWithHoles * Long.bitCount(holes);
        // Wells take longest to measure, and usually they can only make it worse.
        return score <= bestScore && weights.wells <= 0 ? score : score + wellsAround(cells, first, end, bottom);
    }

    private long wellsAround(long cells, int first, int end, int bottom) {
        long score = 0;
        long left = columns[Math.max(0, first - 2)];
        long column = columns[first - 1];
        long rest = cells;
        for (int i = first; i <= Math.min(end, width) + 1; i++, rest >>>= Byte.SIZE) {
            long right = columns[i] | lowestByte(rest) << bottom;
            score += wells(left, column, right);
            left = column;
            column = right;
        }
        return score;
    }

    private long scoreWholeBoard(Shape shape, int left, int bottom) {
        long full = stack.place(shape, left, stack.floor + bottom);
        stack.remove(full);
        long[] cleared = stack.bits;
        long score = landing(shape, bottom) + rowTransitions(cleared[width], cleared[width + 1]);
        long holes = 0;
        int eroded = 0;
        for (int i = 1; i <= width; i++) {
            score += rowTransitions(cleared[i - 1], cleared[i]) + columnScore(cleared[i]);
            score += wells(cleared[i - 1], cleared[i], cleared[i + 1]);
            holes |= holes(cleared[i]);
            eroded += Long.bitCount(full & ~columns[i]);
        }
        return score
                + weights.rowsWithHoles * Long.bitCount(holes)
                + weights.erodedCells * eroded * Long.bitCount(full);
    }

    private long landing(Shape shape, int bottom) {
        return weights.landingHalfRows * (2L * bottom + shape.height() - 1)
                + (bottom + shape.height() > fieldHeight ? STICKING_OUT : 0);
    }

    private long rowTransitions(long left, long right) {
        return weights.rowTransitions * Long.bitCount(left ^ right);
    }

    private long columnScore(long column) {
        long holes = holes(column);
        return weights.columnTransitions * ColumnBoard.transitions(column)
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

    /** Packs a shape into one byte for each column, with its leftmost column in the lowest byte. */
    private static long byteForEachColumn(Shape shape) {
        long cells = 0;
        for (int y = 0; y < shape.height(); y++) {
            for (long row = shape.row(y); row != 0; row = Bits.withoutLowestBit(row)) {
                cells |= 1L << (Byte.SIZE * Long.numberOfTrailingZeros(row) + y);
            }
        }
        return cells;
    }

    private static long lowestByte(long bits) {
        return bits & 0xFF;
    }
}
