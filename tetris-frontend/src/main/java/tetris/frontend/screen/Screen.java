package tetris.frontend.screen;

import java.util.List;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** One layer of the stack. Only the top one is drawn, hears gestures and is told that time passes. */
abstract class Screen {
    static final long NEVER = Long.MAX_VALUE;

    final Context context;

    Screen(Context context) {
        this.context = context;
    }

    abstract View view();

    abstract List<Hint> hints();

    abstract void tap(Key key);

    /** A key went down, and its release will be reported. */
    void press(Key key) {
        tap(key);
    }

    /** The system repeats a held key. */
    void repeat(Key key) {
        if (List.of(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.PAGE_UP, Key.PAGE_DOWN, Key.BACKSPACE)
                .contains(key)) {
            tap(key);
        }
    }

    void release(Key key) {}

    /** Returns whether a key acts as what it types, and not as the US key in its place. */
    boolean knows(Key key) {
        return isBound(key) || key.name().codePointAt(0) < 128;
    }

    /** Returns whether a key has an action in a game that is being played on this screen. */
    boolean isBound(Key key) {
        return false;
    }

    /** Offers the characters that a key typed. Returns whether the screen took them in place of the key. */
    boolean type(String text) {
        return false;
    }

    /** Returns whether it waits for one answer, such as a key to bind. A key held from before cannot give that. */
    boolean isPrompting() {
        return false;
    }

    /** The keyboard has turned out to report releases, so bindings to Shift, Ctrl and Alt work after all. */
    void keyboardChanged() {}

    /** Takes any gesture that is not a key. */
    void handle(Gesture gesture) {}

    /** Catches up with the context's time. */
    void advance() {}

    /** Returns when the view next changes by itself. */
    long wake() {
        return NEVER;
    }

    /** It has come to the top: for the first time, or because the screen above has closed. */
    void show() {}

    /** It is taken off the stack. */
    void leave() {}

    Look look() {
        return context.look(Look.NAMES.get(0));
    }

    final String text(String key, Object... values) {
        return context.texts(look()).get(key, values);
    }
}
