package tetris.core.bot;

import tetris.core.search.Placement;

/** Chooses where pieces go. The built-in players keep no state, so one may serve many games and threads at once. */
@FunctionalInterface
public interface Player {
    /** Returns one of the situation's {@linkplain Situation#placements() placements}. */
    Placement choose(Situation situation);
}
