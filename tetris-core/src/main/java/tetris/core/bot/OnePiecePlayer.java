package tetris.core.bot;

import tetris.core.bot.eval.DropEvaluator;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.text.Messages;

/**
 * The one-piece controller of the research literature. It tries a straight drop of the piece in play in every rotation
 * and column, and takes the one with the highest weighted sum of features. It reads no preview, and holds, tucks or
 * spins only if that drop is out of reach.
 */
public final class OnePiecePlayer implements Player {
    /** Pierre Dellacherie's weights. */
    public static final OnePiecePlayer DELLACHERIE = new OnePiecePlayer(-1, 1, -1, -1, -4, -1, 0, 0);

    /** Thiery and Scherrer's weights, from "Building Controllers for Tetris". */
    public static final OnePiecePlayer BCTS =
            new OnePiecePlayer(-12.63, 6.60, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04);

    /** Weights are stored as whole multiples of this, so that equal drops tie exactly. */
    private static final double PRECISION = 1e-6;

    /** Keeps the sums from overflowing. */
    private static final double MAX_WEIGHT = 1e6;

    private final DropEvaluator.Weights weights;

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
     * @throws IllegalArgumentException if a weight is beyond a million either way, or is not a number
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
        weights = new DropEvaluator.Weights(
                fixedPoint(landingHeight) / 2,
                fixedPoint(erodedCells),
                fixedPoint(rowTransitions),
                fixedPoint(columnTransitions),
                fixedPoint(holes),
                fixedPoint(wells),
                fixedPoint(holeDepth),
                fixedPoint(rowsWithHoles));
    }

    private static long fixedPoint(double weight) {
        if (!(Math.abs(weight) <= MAX_WEIGHT)) {
            throw new IllegalArgumentException(Messages.refusal("weight", weight, "at most a million either way"));
        }
        return Math.round(weight / PRECISION);
    }

    @Override
    public Placement choose(Situation situation) {
        Position position = situation.position();
        DropEvaluator drops = new DropEvaluator(position, weights);
        if (!situation.isTimed()) {
            Placement drop = drops.best(situation.active().piece());
            if (MoveGenerator.reaches(position, situation.active(), drop)) {
                return drop.canonical();
            }
        }
        Placement best = situation.active();
        long bestScore = Long.MIN_VALUE;
        for (Placement placement : situation.placements()) {
            long score = drops.score(placement);
            if (score > bestScore) {
                bestScore = score;
                best = placement;
            }
        }
        return best;
    }
}
