package tetris.frontend.session;

import tetris.core.Match.Side;

/** Is told of each step of a game as it is played or played back, so that it can start effects and sounds. */
public interface GameObserver {
    /** Observes nothing. */
    GameObserver NONE = (side, game, now) -> {};

    /** Takes one side's game just after a step, at a time in nanoseconds. */
    void observe(Side side, TrackedGame game, long now);
}
