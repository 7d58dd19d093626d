package tetris.core.bot;

import java.time.Duration;
import java.util.List;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Setup;
import tetris.core.Tetris;

/**
 * Plays games with bots, without a frontend. In {@link #play} and {@link #place}, a player makes a whole placement at a
 * time and only the delays between pieces take game time, so gravity never hurries it. To play with real keys, use a
 * {@link Pilot}.
 */
public final class Autoplay {
    private Autoplay() {}

    /** Plays a game to its end. A good player may never reach the end of an endless one. */
    public static GameState play(Setup setup, Player player) {
        return play(setup, player, Long.MAX_VALUE);
    }

    /** Plays a game until it ends or the given number of pieces have locked. */
    public static GameState play(Setup setup, Player player, long pieces) {
        if (pieces < 0) {
            throw new IllegalArgumentException("pieces: expected 0 or more, not " + pieces);
        }
        GameState state = Tetris.start(setup);
        while (!state.isOver() && state.pieces() < pieces) {
            state = place(state, player);
        }
        return state;
    }

    /**
     * Plays one piece, and returns the game when the next is in play or it is over. The state's events include the
     * lock.
     *
     * @throws IllegalArgumentException if the player chooses a placement that the piece cannot reach
     */
    public static GameState place(GameState state, Player player) {
        GameState ready = awaitPiece(state);
        if (ready.isOver()) {
            return ready;
        }
        Input place = Input.place(Situation.of(ready).choiceOf(player));
        GameState locked = Tetris.step(ready, place);
        long delay = awaitPiece(locked).tick() - locked.tick();
        // Played again as one step, so that the wait does not replace the events of the lock.
        return delay == 0 ? locked : Tetris.stepAll(ready, List.of(place, Input.ticks(delay)));
    }

    /** Lets two bots play a match with real keys, until it is over or its clock reaches a limit. {@link Duel#play} also records it. */
    public static Match duel(Match start, Contender left, Contender right, Duration limit) {
        return new Duel.Drivers(left, right).play(start, match -> match, Match::step, limit);
    }

    private static GameState awaitPiece(GameState state) {
        GameState now = state;
        while (now.active().isEmpty() && !now.isOver()) {
            now = Tetris.step(now, Input.ticks(now.nextDeadline().orElseThrow() - now.tick()));
        }
        return now;
    }
}
