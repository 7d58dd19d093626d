package tetris.core.bot.beam;

import java.util.ArrayList;
import java.util.List;
import tetris.core.bot.eval.Context;
import tetris.core.bot.eval.Evaluation;
import tetris.core.rules.Attack;
import tetris.core.search.Lock;

/**
 * What a sequence of locks has done, apart from building the stack. That depends only on the {@linkplain Expansion kind}
 * of each lock, so the sequences of a search share a few effects, which form a tree.
 */
final class Effect {
    /** Added for reaching the goal. It is more than any stack scores. */
    static final long WIN_BONUS = 1L << 50;

    final Context context;
    final long contextHash;
    final Evaluation.Scorer scorer;

    /** The sum of the locks' rewards. */
    final long reward;

    final boolean loses;

    /** The kind of the last lock. */
    final int kind;

    /** The effects of one more lock, as far as they are known. */
    final List<Effect> next = new ArrayList<>();

    private Effect(Evaluation evaluation, Attack attack, Context context, long reward, boolean loses, int kind) {
        this.context = context;
        this.reward = reward;
        this.loses = loses;
        this.kind = kind;
        contextHash = context.hash(attack);
        scorer = evaluation.scorer(context);
    }

    /** Returns the effect of no lock at all. */
    static Effect start(Evaluation evaluation, SearchState root) {
        return new Effect(evaluation, root.position().rules().attack(), root.context(), 0, false, 0);
    }

    /** Returns the effect of one more lock, which may follow a hold, and clears {@code dug} rows of a dig's garbage. */
    Effect then(Evaluation evaluation, Lock lock, int lockKind, boolean holds, int dug) {
        Context after = context.after(lock, holds, dug);
        return new Effect(
                evaluation,
                lock.after().rules().attack(),
                after,
                reward + evaluation.reward(context, lock, dug) + (after.isWon() ? WIN_BONUS : 0),
                lock.ending().isPresent() && !after.isWon(),
                lockKind);
    }
}
