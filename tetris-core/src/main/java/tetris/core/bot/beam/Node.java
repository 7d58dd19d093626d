package tetris.core.bot.beam;

import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * A sequence of placements in a {@link BeamSearch}. Few are ever extended, so its board is made only on request.
 *
 * @param first the placement that it starts with
 * @param before the position before its last placement
 * @param last that placement
 * @param effect what its locks have done
 * @param landings the sum of the rewards for where they landed
 * @param score all the rewards, plus the score of the state that it ends in
 */
record Node(Placement first, Position before, Placement last, Effect effect, long landings, long score) {
    /** Returns a score that can be averaged with others. A win has only its rewards, since nothing comes after it. */
    long scoreWithoutWinBonus() {
        return effect.context.isWon() ? landings + effect.reward - Effect.WIN_BONUS : score;
    }

    SearchState state() {
        return new SearchState(before.place(last).after(), effect.context);
    }
}
