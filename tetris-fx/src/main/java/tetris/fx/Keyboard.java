package tetris.fx;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/**
 * Turns JavaFX's key events into the kit's. An input method never sees these keys, since JavaFX turns it on only for a
 * node that asks for composed text.
 */
final class Keyboard {
    /**
     * JavaFX tells a key's place only if a Latin layout is installed before the active one. These are the usual places
     * of Russian, Ukrainian and Belarusian letters.
     */
    private static final String CYRILLIC = "ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄЎ";

    private static final String PLACES = "`QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.S]'O";

    /** What each key that is down was pressed as, by its place. Shift or the layout may change before it comes up. */
    private final Map<Key, Key> down = new HashMap<>();

    Optional<Gesture.Press> press(KeyEvent event) {
        return place(event).map(place -> {
            Key key = typed(event).filter(Keyboard::isForeignLetter).orElse(place);
            return new Gesture.Press(down.computeIfAbsent(place, first -> key), place);
        });
    }

    Optional<Gesture> release(KeyEvent event) {
        return place(event).map(down::remove).map(Gesture.Release::new);
    }

    /** Forgets the keys that are down, whose releases will go to another window. */
    Gesture away() {
        down.clear();
        return new Gesture.Away();
    }

    private static Optional<Key> place(KeyEvent event) {
        return named(event.getCode())
                .or(() -> typed(event).map(key -> {
                    int index = CYRILLIC.indexOf(key.name());
                    return index < 0 ? key : Key.of(PLACES.charAt(index));
                }));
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
            case KP_LEFT -> Optional.of(Key.LEFT);
            case KP_RIGHT -> Optional.of(Key.RIGHT);
            case KP_UP -> Optional.of(Key.UP);
            case KP_DOWN -> Optional.of(Key.DOWN);
            case QUOTE -> Optional.of(Key.of('\''));
            case BACK_QUOTE -> Optional.of(Key.of('`'));
            case COMMA, PERIOD, SLASH, SEMICOLON, MINUS, EQUALS, OPEN_BRACKET, CLOSE_BRACKET, BACK_SLASH ->
                Key.named(code.getChar());
            // The rest have the kit's names, but for spaces: Z, 7, Numpad 7, Page Up, Esc, F5.
            default -> Key.named(code.getName().replace("Numpad", "").replace(" ", ""));
        };
    }
}
