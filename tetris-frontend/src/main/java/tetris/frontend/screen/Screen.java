package tetris.frontend.screen;

import java.util.List;
import java.util.Optional;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.look.Look;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** One layer of the stack. Only the top one is drawn, hears gestures and is told that time passes. */
public abstract class Screen {
    /** The time to wake for a screen that never changes by itself. */
    protected static final long NEVER = Long.MAX_VALUE;

    public final Context context;

    protected Screen(Context context) {
        this.context = context;
    }

    protected abstract View view();

    /** Returns this screen's view as its look lays it out on a grid of characters, if the look does and can. */
    protected Optional<CharGrid> grid(View view) {
        return Optional.empty();
    }

    protected abstract List<Hint> hints();

    /** Returns its {@link #hints}, and any others that are part of its view. */
    protected List<Hint> everyHint() {
        return hints();
    }

    /** Does what a key means outside play. */
    protected abstract void act(MenuAction action);

    /** A key was struck. Override this to use the player's own key bindings; other screens need only {@link #act}. */
    protected void tap(Key key, InputDevice device) {
        menuAction(key).ifPresent(this::act);
    }

    /** A key went down, and its release will be reported. */
    protected void press(Key key, InputDevice device) {
        tap(key, device);
    }

    /** The system repeats a held key. */
    protected void repeat(Key key) {
        menuAction(key).filter(MenuAction::repeats).ifPresent(this::act);
    }

    protected void release(Key key, InputDevice device) {}

    /**
     * Returns whether this screen can use a key as the player's layout names it. If not, as with an unbound Cyrillic
     * letter, the key in the same position on a US keyboard acts instead.
     */
    protected boolean knows(Key key) {
        return isBound(key) || key.name().codePointAt(0) < 128;
    }

    /** Returns whether a key has an action in a game that is being played on this screen. */
    protected boolean isBound(Key key) {
        return false;
    }

    /** Returns whether a key on a device makes a hard drop in that game. */
    protected boolean hardDrops(Key key, InputDevice device) {
        return false;
    }

    /** Offers the characters that a key typed. Returns whether the screen took them in place of the key. */
    protected boolean type(String text) {
        return false;
    }

    /** Returns whether it waits for one answer, such as a key to bind. A key held from before cannot give that. */
    protected boolean isPrompting() {
        return false;
    }

    /** The keyboard has turned out to report releases, so bindings to Shift, Ctrl and Alt work after all. */
    protected void keyboardChanged() {}

    /** Takes any gesture that is not a key. */
    protected void handle(Gesture gesture) {}

    /** Catches up with the context's time. */
    protected void advance() {}

    /** Does what cannot wait while other screens cover it. Every screen of the stack is called, from the bottom up. */
    protected void keepUp() {}

    /** Returns when {@link #keepUp} is next due. */
    protected long keepUpBy() {
        return NEVER;
    }

    /** Returns when the view next changes by itself. */
    protected long wake() {
        return NEVER;
    }

    /** It has come to the top: for the first time, or because the screen above has closed. */
    protected void show() {}

    /** It is taken off the stack. */
    protected void leave() {}

    /** Returns whether it is the program's title menu. */
    protected boolean isTitle() {
        return false;
    }

    protected Look look() {
        return context.look(Look.NAMES.get(0));
    }

    /** Returns a text in the player's language, in this screen's look's own wording if it has one. */
    public final String text(String key, Object... values) {
        return context.texts(look()).get(key, values);
    }

    /** Returns what a key or a gamepad's button means here, outside play. */
    protected final Optional<MenuAction> menuAction(Key key) {
        Optional<PadButton> button = PadButton.of(key);
        return button.isPresent() ? padHints().action(button.get(), everyHint()) : MenuAction.of(key);
    }

    /** Returns hints as they are shown: with a gamepad's buttons in the place of keys, while the player holds one. */
    protected final List<Hint> forDevice(List<Hint> hints) {
        return context.pads.inHand().map(style -> padHints().of(hints, style)).orElse(hints);
    }

    /** Returns the label of an action's key, for a row that does the same. On a gamepad the row itself is the way. */
    protected final String shortcut(Key key) {
        return context.pads.inHand().isPresent() ? "" : key.label();
    }

    private PadHints padHints() {
        return new PadHints(this::isBound);
    }

    /** Returns a hint that gives a text for the keys of some actions. */
    protected final Hint hint(String textKey, MenuAction... actions) {
        return MenuAction.hint(text(textKey), actions);
    }
}
