package tetris.frontend.replay;

import tetris.frontend.session.TrackedGame;

/**
 * A playback position in one side of a replay.
 *
 * @param game as it stands there
 * @param next the index of the first input that has not been played to its end
 * @param waited how many ticks of that input have passed, if it is a wait
 */
record ReplayCursor(TrackedGame game, int next, long waited) {
    long tick() {
        return game.state().tick();
    }

    long pieces() {
        return game.state().pieces();
    }
}
