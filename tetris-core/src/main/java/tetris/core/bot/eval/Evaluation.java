package tetris.core.bot.eval;

import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.search.Lock;

/**
 * What a search maximises: the rewards of a sequence's locks, plus the score of the state that it ends in. An evaluation
 * reuses its arrays, so it serves one search at a time.
 */
public interface Evaluation {
    /** Scores stacks that share a context. */
    interface Scorer {
        /**
         * Returns the score of the evaluation's {@link #stack()}, on which a shape has just been {@linkplain
         * ColumnBoard#place placed} and the full rows removed. It may change that stack.
         */
        long score(Shape shape, int left, int bottom);
    }

    /** Returns the board on which the search builds each stack that it wants scored. */
    ColumnBoard stack();

    /** Loads {@link #stack()} with a board on which placements are about to be tried. */
    void load(Board board);

    Scorer scorer(Context context);

    /** Returns the reward of a lock, wherever it landed, that clears {@code dug} rows of a dig's garbage. */
    long reward(Context before, Lock lock, int dug);

    /** Returns the reward for landing in a row. */
    long landing(int row);
}
