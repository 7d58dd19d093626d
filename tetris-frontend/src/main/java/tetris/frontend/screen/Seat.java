package tetris.frontend.screen;

import java.util.Optional;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.play.Advice;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;

/** What the keys do to a game, apart from pausing, restarting and leaving it. */
interface Seat {
    /** Returns the keys under the settings of the moment. */
    Controller controller(Look look);

    /** A key was struck, which the settings may have bound to an action. */
    void tap(Key key, Optional<Action> action);

    /** A key went down, and its release will be reported. */
    default void press(Key key, Optional<Action> action) {
        tap(key, action);
    }

    default void release(Key key) {}

    /** A countdown has ended. */
    default void go() {}

    /** The game is paused, and no key counts as held any more. */
    default void letGo() {}

    default Optional<Advice> advice(Keymap keymap) {
        return Optional.empty();
    }

    /** Returns whether advice is on its way. */
    default boolean isThinking() {
        return false;
    }
}
