package tetris.frontend.view;

import java.util.List;
import java.util.StringJoiner;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/**
 * A key hint: some keys, and the name of what they do.
 *
 * @param keys at least one; a click on the hint taps the first
 */
public record Hint(List<Key> keys, String action) {
    public Hint(Key key, String action) {
        this(List.of(key), action);
    }

    /** Returns the gesture that a click on it sends. */
    public Gesture click() {
        return new Gesture.Tap(keys.get(0));
    }

    /** Returns the keys as they are printed. */
    public String label() {
        StringJoiner label = new StringJoiner(" ");
        keys.forEach(key -> label.add(key.label()));
        return label.toString();
    }
}
