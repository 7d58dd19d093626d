package tetris.frontend.session;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Input;

/**
 * Whoever feeds one side of a game its inputs: a person, a bot, or anything else. The {@link Session} asks each seat
 * for its inputs tick by tick, and never knows which kind it is.
 */
public interface Seat {
    /** Returns the next input to play at the game's present tick. It is asked again until it has none. */
    Optional<Input> nextInput(GameState game);

    /** Returns the tick at which it must be asked again, or {@link Long#MAX_VALUE} if it cannot tell. */
    default long due() {
        return Long.MAX_VALUE;
    }

    /** Returns whether another thread is working out its inputs, so that {@link #due} may yet come sooner. */
    default boolean isThinking() {
        return false;
    }

    /** Returns the game time that it has lost because this machine was too slow. */
    default Duration delay(GameState game) {
        return Duration.ZERO;
    }

    /** Returns why it gave up, if it has. */
    default Optional<String> forfeit() {
        return Optional.empty();
    }

    /** Is called with the seat's own game after each step. */
    default void observe(TrackedGame game) {}

    /** Is called when the session starts and after each rewind. The seat drops any inputs that it had planned. */
    void reset(GameState game);

    /** Returns the inputs to play when the game is paused or rewound, such as releases of the buttons that are down. */
    default List<Input> letGo(GameState game) {
        return List.of();
    }
}
