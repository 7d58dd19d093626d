package tetris.core.bot.eval;

import tetris.core.board.Board;
import tetris.core.bot.Feature;
import tetris.core.rules.Clear;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.HoldQueue;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.core.search.Tally;

/** Evaluates by a weighted sum of {@linkplain Feature features}. It suits any rules. */
public final class FeatureEvaluation implements Evaluation {
    private static final int MAX_SLOTS = 2;

    private final Weights weights;
    private final boolean hasSpins;
    private final Evaluator evaluator;
    private final Chains chains;

    public FeatureEvaluation(Weights weights, Rules rules) {
        this.weights = weights;
        hasSpins = weights.counts(Feature.SLOT_DOUBLE)
                && rules.rotation().pieces().stream().anyMatch(Piece::spins);
        evaluator = new Evaluator(weights, rules.field());
        chains = new Chains(weights, rules.attack());
    }

    @Override
    public ColumnBoard stack() {
        return evaluator.stack;
    }

    @Override
    public void load(Board board) {
        evaluator.load(board);
    }

    @Override
    public Scorer scorer(Context context) {
        long bonus = stateBonus(context.queue(), context.tally());
        int raised = context.pending().waiting() + context.pending().risen();
        int spins = spinsToCome(context.queue());
        return (shape, left, bottom) -> bonus + evaluator.score(raised, spins, context.garbageRows());
    }

    @Override
    public long landing(int row) {
        return weights.of(Feature.LANDING, row);
    }

    @Override
    public long reward(Context before, Lock lock, int dug) {
        Clear clear = lock.clear();
        Placement placement = lock.placement();
        boolean spun = clear.rows() > 0 && clear.spin() != Spin.NONE;
        long reward = weights.of(Feature.WASTED_T, placement.piece().spins() && !spun);
        if (clear.rows() == 0) {
            return reward;
        }
        Feature plain = switch (clear.rows()) {
            case 1 -> Feature.SINGLE;
            case 2 -> Feature.DOUBLE;
            case 3 -> Feature.TRIPLE;
            default -> Feature.TETRIS;
        };
        return reward
                + (spun ? weights.of(Feature.SPIN_ROWS, clear.rows()) : weights.of(plain, 1))
                + weights.of(Feature.SPIN_SINGLE, clear.spin() == Spin.FULL && clear.rows() == 1)
                + weights.of(Feature.MINI_SPIN, clear.spin() == Spin.MINI)
                + weights.of(
                        Feature.T_MINI,
                        clear.spin() == Spin.MINI && placement.piece().spins())
                + weights.of(Feature.ATTACK, lock.attack())
                + weights.of(
                        Feature.BACK_TO_BACK_BROKEN,
                        before.tally().chain() && !lock.after().tally().chain())
                + weights.of(Feature.DUG, dug)
                + weights.of(Feature.WASTED_ROWS, clear.rows() - dug);
    }

    private long stateBonus(HoldQueue<Placement> queue, Tally tally) {
        long score = chains.score(tally);
        if (queue.hold().isPresent()) {
            Placement hold = queue.hold().get();
            int length = Math.max(hold.shape().width(), hold.shape().height());
            score += weights.of(Feature.T_IN_HOLD, hold.piece().spins())
                    + weights.of(Feature.I_IN_HOLD, Clear.isDifficult(length, Spin.NONE));
        }
        return score;
    }

    /** Returns how many T-slots are worth having: one for a T from beyond the previews, and two if a T is visible. */
    private int spinsToCome(HoldQueue<Placement> queue) {
        if (!hasSpins) {
            return 0;
        }
        boolean seen = queue.hold().isPresent() && queue.hold().get().piece().spins();
        for (int i = 0; i < queue.size() && !seen; i++) {
            seen = queue.get(i).piece().spins();
        }
        return seen ? MAX_SLOTS : 1;
    }
}
