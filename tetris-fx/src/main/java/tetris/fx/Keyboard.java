package tetris.fx;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.Cursor;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/**
 * Turns JavaFX's key events into the kit's gestures. An input method never sees these keys, since JavaFX turns it on
 * only for a node that asks for composed text.
 */
final class Keyboard {
    /**
     * JavaFX reports a key's position on the keyboard only if a Latin layout is installed before the active one. These
     * are the usual places of Russian, Ukrainian and Belarusian letters.
     */
    private static final String CYRILLIC = "ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄЎ";

    private static final String PLACES = "`QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.S]'O";

    /** It switches to full screen and back, unless the game in play has it bound. */
    private static final Key FULL_SCREEN = Key.function(11);

    /** What each key that is down was pressed as, by its place. Shift or the layout may change before it comes up. */
    private final Map<Key, Key> down = new HashMap<>();

    private final Stage stage;
    private final Predicate<Key> isBound;
    private final Consumer<Gesture> kit;

    /** A press that waits for its text, which JavaFX reports in a second event straight after the first. */
    private Optional<Pending> pending = Optional.empty();

    private boolean lastKeyUnknown;

    private record Pending(Gesture.Press press, boolean isShortcut) {}

    /** The predicate says whether a key has an action in a game that is being played. */
    Keyboard(Stage stage, Predicate<Key> isBound, Consumer<Gesture> kit) {
        this.stage = stage;
        this.isBound = isBound;
        this.kit = kit;
    }

    void listen() {
        stage.getScene().setOnKeyPressed(this::press);
        stage.getScene().setOnKeyTyped(this::type);
        stage.getScene().setOnKeyReleased(this::release);
        stage.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                // The releases of these keys will go to another window.
                down.clear();
                pending = Optional.empty();
                kit.accept(new Gesture.Away());
            }
        });
    }

    private void press(KeyEvent event) {
        flush();
        Optional<Key> place = place(event);
        lastKeyUnknown = place.isEmpty();
        if (place.isEmpty() || (place.get().equals(FULL_SCREEN) && !isBound.test(FULL_SCREEN))) {
            return;
        }
        if (isPaste(event, place.get())) {
            Optional.ofNullable(Clipboard.getSystemClipboard().getString())
                    .ifPresent(text -> kit.accept(new Gesture.Paste(text)));
            return;
        }
        Key exact = down.computeIfAbsent(
                place.get(),
                first -> typed(event).filter(Keyboard::isForeignLetter).orElse(first));
        Key key = offKeypad(exact);
        Gesture.Press press =
                new Gesture.Press(key, offKeypad(place.get()), printable(event.getText())).withExact(exact);
        pending = Optional.of(new Pending(press, !key.isModifier() && isShortcut(event)));
        if (key.text().isEmpty()) {
            flush();
        } else {
            Platform.runLater(this::flush);
        }
    }

    private void type(KeyEvent event) {
        String text = printable(event.getCharacter());
        if (text.isEmpty()) {
            return;
        }
        Key typed = Key.of(text.codePointAt(0));
        if (lastKeyUnknown) {
            kit.accept(new Gesture.Tap(typed, text));
        }
        // AltGr and a Mac's Option look like shortcuts, but type another character than the key's own.
        pending = pending.map(waiting -> new Pending(
                new Gesture.Press(waiting.press.key(), waiting.press.place(), text).withExact(waiting.press.exact()),
                waiting.isShortcut && (event.isMetaDown() || typed.equals(waiting.press.key()))));
        flush();
    }

    private void flush() {
        Optional<Pending> due = pending.filter(waiting -> !waiting.isShortcut);
        pending = Optional.empty();
        due.ifPresent(waiting -> {
            stage.getScene().setCursor(Cursor.NONE);
            kit.accept(waiting.press);
        });
    }

    private void release(KeyEvent event) {
        flush();
        Optional<Key> released = place(event).map(down::remove);
        released.map(Gesture.Release::new).ifPresent(kit);
        // At the release, since the system repeats the press.
        if (released.isEmpty() && event.getCode() == KeyCode.F11) {
            stage.setFullScreen(!stage.isFullScreen());
        }
    }

    /**
     * A key struck with a modifier is meant for the system, as Alt+Space is, unless the player has bound that modifier.
     */
    private boolean isShortcut(KeyEvent event) {
        return event.isMetaDown()
                || (event.isControlDown() && !isBound.test(Key.CONTROL))
                || (event.isAltDown() && !isBound.test(Key.ALT));
    }

    private boolean isPaste(KeyEvent event, Key place) {
        return !isBound.test(place)
                && ((event.isShortcutDown() && !event.isAltDown() && place.equals(Key.of('v')))
                        || (event.isShiftDown() && place.equals(Key.INSERT)));
    }

    private static String printable(String text) {
        return text.codePoints().allMatch(Key::isTyped) ? text : "";
    }

    private static Optional<Key> place(KeyEvent event) {
        return named(event.getCode())
                .or(() -> typed(event).map(key -> {
                    int index = CYRILLIC.indexOf(key.name());
                    return index < 0 ? key : Key.of(PLACES.charAt(index));
                }));
    }

    /** Returns 4 for Num4, and any key that is not on the keypad as it is. */
    private static Key offKeypad(Key key) {
        return key.name().startsWith("Num") ? new Key(key.name().substring("Num".length())) : key;
    }

    private static Optional<Key> typed(KeyEvent event) {
        return Key.named(event.getText());
    }

    private static boolean isForeignLetter(Key key) {
        int character = key.name().codePointAt(0);
        return character > 127 && Character.isLetter(character);
    }

    private static Optional<Key> named(KeyCode code) {
        return switch (code) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, DECIMAL ->
                Key.named(code.getName()).map(Key::onKeypad);
            case OPEN_BRACKET, CLOSE_BRACKET -> Key.named(code.getChar());
            // The kit knows JavaFX's names for the rest: Z, Numpad 7, Page Up, Back Slash, F5.
            default -> Key.named(code.getName());
        };
    }
}
