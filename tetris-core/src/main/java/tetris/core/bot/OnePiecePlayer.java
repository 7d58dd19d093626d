package tetris.core.bot;

import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * The player of the research literature. It drops the piece in play straight down in every turn and column, and takes
 * the drop whose features weigh most. It reads no preview, and holds, tucks or spins only if that drop is out of reach.
 */
public final class OnePiecePlayer implements Player {
    /** Pierre Dellacherie's weights. */
    public static final OnePiecePlayer DELLACHERIE = new OnePiecePlayer(-1, 1, -1, -1, -4, -1, 0, 0);

    /** Thiery and Scherrer's weights, from "Building Controllers for Tetris". */
    public static final OnePiecePlayer BCTS =
            new OnePiecePlayer(-12.63, 6.60, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04);

    /** Weights are kept as whole numbers of this fraction, so that equal drops tie exactly. */
    private static final double PRECISION = 1e-6;

    /** Worse than any features, for a piece that sticks out of the field. */
    private static final long STICKING_OUT = Long.MIN_VALUE / 2;

    private final long landingHalfRows;
    private final long erodedCells;
    private final long rowTransitions;
    private final long columnTransitions;
    private final long holes;
    private final long wells;
    private final long holeDepth;
    private final long rowsWithHoles;

    /**
     * Makes a player from a weight for each feature. All but the first two are of the board after rows have cleared.
     *
     * @param landingHeight the height of the piece's middle
     * @param erodedCells the rows cleared, times the piece's cells in them
     * @param rowTransitions filled beside empty, with the walls filled
     * @param columnTransitions filled above or below empty, with the floor filled
     * @param holes empty cells with anything above them
     * @param wells for each empty cell between two filled ones, 1 and the empty cells straight below it
     * @param holeDepth filled cells above a hole
     * @param rowsWithHoles rows with a hole
     */
    public OnePiecePlayer(
            double landingHeight,
            double erodedCells,
            double rowTransitions,
            double columnTransitions,
            double holes,
            double wells,
            double holeDepth,
            double rowsWithHoles) {
        this.landingHalfRows = whole(landingHeight / 2);
        this.erodedCells = whole(erodedCells);
        this.rowTransitions = whole(rowTransitions);
        this.columnTransitions = whole(columnTransitions);
        this.holes = whole(holes);
        this.wells = whole(wells);
        this.holeDepth = whole(holeDepth);
        this.rowsWithHoles = whole(rowsWithHoles);
    }

    private static long whole(double weight) {
        return Math.round(weight / PRECISION);
    }

    @Override
    public Placement choose(Situation situation) {
        Position position = situation.position();
        Scales scales = new Scales(position);
        if (!situation.isTimed()) {
            Placement drop = scales.bestDrop(situation.active().piece());
            if (MoveGenerator.reaches(position, situation.active(), drop)) {
                return drop;
            }
        }
        Placement best = situation.active();
        long most = Long.MIN_VALUE;
        for (Placement placement : situation.placements()) {
            long worth = scales.weigh(placement.shape(), placement.left(), placement.bottom());
            if (worth > most) {
                most = worth;
                best = placement;
            }
        }
        return best;
    }

    private final class Scales {
        private final Position position;
        private final Columns before;
        private final Columns after;

        Scales(Position position) {
            this.position = position;
            before = new Columns(position.board().width());
            after = new Columns(before.width);
            before.load(position.board());
        }

        Placement bestDrop(Piece piece) {
            long most = Long.MIN_VALUE;
            int bestTurn = 0, bestLeft = 0, bestBottom = 0;
            for (int turn = 0; turn < piece.shapes().size(); turn++) {
                Shape shape = piece.shape(turn);
                int top = position.board().height();
                for (int left = 0; left + shape.width() <= before.width; left++) {
                    int bottom = top - position.board().dropDistance(shape, left - shape.left(), top - shape.bottom());
                    long worth = weigh(shape, left, bottom);
                    if (worth > most) {
                        most = worth;
                        bestTurn = turn;
                        bestLeft = left;
                        bestBottom = bottom;
                    }
                }
            }
            Shape shape = piece.shape(bestTurn);
            return new Placement(piece, bestTurn, bestLeft - shape.left(), bestBottom - shape.bottom());
        }

        long weigh(Shape shape, int left, int bottom) {
            after.load(before);
            after.stamp(shape, left, bottom);
            long full = after.fullRows();
            long worth = landingHalfRows * (2L * bottom + shape.height() - 1);
            if (bottom + shape.height() > position.rules().field().height()) {
                worth += STICKING_OUT;
            }
            if (full != 0) {
                int cells = 0;
                for (int i = 1; i <= before.width; i++) {
                    cells += Long.bitCount(full & ~before.bits[i]);
                }
                worth += erodedCells * cells * Long.bitCount(full);
                after.remove(full);
            }
            long[] columns = after.bits;
            long holeRows = 0;
            for (int i = 1; i <= before.width; i++) {
                long column = columns[i];
                long covered = Columns.holes(column);
                holeRows |= covered;
                int wellSum = 0;
                for (long well = ~column & columns[i - 1] & columns[i + 1]; well != 0; well = well >>> 1 & ~column) {
                    wellSum += Long.bitCount(well);
                }
                worth += rowTransitions * Long.bitCount(column ^ columns[i - 1])
                        + columnTransitions * Columns.transitions(column)
                        + holes * Long.bitCount(covered)
                        + wells * wellSum
                        + holeDepth * Long.bitCount(Columns.above(column, covered));
            }
            return worth
                    + rowTransitions * Long.bitCount(~columns[before.width])
                    + rowsWithHoles * Long.bitCount(holeRows);
        }
    }
}
