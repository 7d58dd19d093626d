package tetris.frontend.present;

import java.util.concurrent.TimeUnit;
import tetris.core.GameState;

/** Whether one side's stack, with the garbage that waits to rise, is near the top. It fades in and out. */
final class Danger {
    /** Danger begins at this share of the field's height. */
    private static final double BEGINS = 0.8;

    /** It ends only well below that, so that a stack that rises and falls by a row or two does not make it flicker. */
    private static final double ENDS = 0.65;

    private static final long FADE = TimeUnit.MILLISECONDS.toNanos(400);

    private boolean high;

    /** When the strength reaches 1 if the stack is high, and otherwise 0. */
    private long fadeEnd = Long.MIN_VALUE;

    /** Follows a step of the game. A fade that is turned round goes back from where it was. */
    void observe(GameState state, long now) {
        if (isHigh(state) != high) {
            high = !high;
            fadeEnd = now + FADE - fadeLeft(now);
        }
    }

    /** Returns from 0 to 1. A game that was resumed, undone or wound to this state has no fade. */
    double strength(GameState state, long now) {
        high = isHigh(state);
        double left = (double) fadeLeft(now) / FADE;
        return high ? 1 - left : left;
    }

    boolean isFading(long now) {
        return now < fadeEnd;
    }

    private long fadeLeft(long now) {
        return isFading(now) ? fadeEnd - now : 0;
    }

    private boolean isHigh(GameState state) {
        double filled = ((double) state.board().height() + state.incomingGarbage())
                / state.rules().field().height();
        return !state.isOver() && (high ? filled > ENDS : filled >= BEGINS);
    }
}
