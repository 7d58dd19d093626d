package tetris.frontend.input;

import java.nio.file.Path;
import java.util.List;

/** Something that the player did. */
public sealed interface Gesture {
    /** Returns what the player did it on. That decides whose key it is where two people have a device each. */
    default InputDevice device() {
        return InputDevice.KEYBOARD;
    }
    /**
     * A key went down, and its {@link Release} will follow. Sending it again before that is the system's key repeat,
     * which scrolls menus and plays no moves.
     *
     * @param key the key in the player's layout
     * @param place the key in the same place on a US keyboard, which acts if the other is bound to nothing
     * @param text what it typed, with Shift, Caps Lock and AltGr applied, or nothing. A text field takes this, and a
     *     binding to a symbol such as {@code ?} matches it
     * @param device what it was pressed on
     * @param exact the {@linkplain Key#variants variant} of the key, if the keyboard tells: the left or right modifier,
     *     or the key on the keypad. A binding to this comes first, and the {@link Release} names this
     */
    record Press(Key key, Key place, String text, InputDevice device, Key exact) implements Gesture {
        /** A press on a keyboard that does not tell a key's variants apart. */
        public Press(Key key, Key place, String text, InputDevice device) {
            this(key, place, text, device, key);
        }
        /** A press on the keyboard. */
        public Press(Key key, Key place, String text) {
            this(key, place, text, InputDevice.KEYBOARD);
        }
        /** A press that types the key's own {@link Key#text}. */
        public Press(Key key, Key place) {
            this(key, place, key.text());
        }

        public Press(Key key) {
            this(key, key);
        }

        /** Returns this press with another {@link #exact} key. */
        public Press withExact(Key variant) {
            return new Press(key, place, text, device, variant);
        }
    }

    /** A key came up. Like a {@link Press}, it shows the kit that this keyboard reports releases and modifier keys. */
    record Release(Key key, InputDevice device) implements Gesture {
        /** A release on the keyboard. */
        public Release(Key key) {
            this(key, InputDevice.KEYBOARD);
        }
    }

    /**
     * A key was struck, on a keyboard that reports no releases; or its {@code Hint} was clicked.
     *
     * @param text what it typed, in its own letter case, or nothing. A text field takes this
     */
    record Tap(Key key, String text, InputDevice device) implements Gesture {
        /** A tap on the keyboard. */
        public Tap(Key key, String text) {
            this(key, text, InputDevice.KEYBOARD);
        }
        /** A tap that types the key's own {@link Key#text}. */
        public Tap(Key key) {
            this(key, key.text());
        }
    }

    /** Text was pasted. A text field and the editor take it, and the list of replays takes it for a file to import. */
    record Paste(String text) implements Gesture {}

    /** Files were dropped on the window. Any game is paused, and they are imported as TETR.IO's replays. */
    record Drop(List<Path> files) implements Gesture {
        /** Copies the list. */
        public Drop {
            files = List.copyOf(files);
        }
    }

    /** The mouse moved onto a row of the menu. */
    record Point(int row) implements Gesture {}

    /**
     * A row of the menu was clicked.
     *
     * @param step -1 or 1 on the arrows of a row that has a value; on one of its options, the distance from the
     *     chosen one; 0 elsewhere
     */
    record Click(int row, int step) implements Gesture {}

    /**
     * A button of the mouse went down, or was dragged, while the view has a toolbox. The cell is that of the well under
     * the pointer, counted from its bottom left, and may be outside the field.
     *
     * @param erases whether it is the secondary button
     * @param dragged whether the button was down already
     */
    record Paint(int x, int y, boolean erases, boolean dragged) implements Gesture {}

    /** A replay's timeline was clicked, at a fraction of its length. */
    record Seek(double fraction) implements Gesture {}

    /** The player can no longer see or reach the game, as when focus is lost. It pauses, and every key is let go. */
    record Away() implements Gesture {}

    /** What a gamepad does. The kit works out the presses, with the player's dead zone, and repeats them in menus. */
    sealed interface OfPad extends Gesture {}

    /**
     * A gamepad is there. Send it again when the focus returns, if the pad's changes were held back meanwhile.
     *
     * @param name to show to the player
     * @param state what is held now, which does not count as pressed
     */
    record Plugged(InputDevice device, String name, PadStyle style, PadState state) implements OfPad {}

    /** Something was pressed, released or moved on a gamepad that is {@link Plugged}. */
    record PadChanged(InputDevice device, PadState state) implements OfPad {}

    /** A gamepad is gone. Its buttons are released, and then this acts as {@link Away} does. */
    record Unplugged(InputDevice device) implements OfPad {}
}
