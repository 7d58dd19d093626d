package tetris.cli.terminal;

import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/**
 * The modifier keys that make a key a shortcut.
 *
 * @param system the Super, Windows or Command key
 */
record Modifiers(boolean ctrl, boolean alt, boolean system) {
    static final Modifiers NONE = new Modifiers(false, false, false);

    /**
     * Returns whether a press is a shortcut, which plays no move. Ctrl with a letter is passed to the listener. A press
     * is no shortcut if the player has bound both the modifier and the key: if Ctrl rotates and C holds, Ctrl-C does both.
     */
    boolean takeAsShortcut(Gesture.Press press, KeyDecoder.Listener listener) {
        boolean plays =
                listener.isBound(press.exact()) || listener.isBound(press.key()) || listener.isBound(press.place());
        if (press.key().isModifier()) {
            return false;
        } else if (ctrl && !(plays && listener.isBound(Key.CONTROL))) {
            String letter = (press.key().name().charAt(0) < 128 ? press.key() : press.place()).name();
            if (letter.length() == 1) {
                listener.control(letter.charAt(0));
            }
            return true;
        }
        return system || (alt && !listener.isBound(Key.ALT));
    }
}
