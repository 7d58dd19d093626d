package tetris.frontend.look;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.input.Key;

/**
 * A look's own way of starting a game, and its own keys, wording and screens.
 *
 * @param start what comes before a game
 * @param keys its own keys, by the word for their action
 * @param texts maps the key of a text to the key of the look's own wording for it
 * @param grids the screens that it lays out itself, character by character
 */
public record Screens(
        Start start, Map<String, List<Key>> keys, Map<String, String> texts, Map<GridLayout.Kind, GridLayout> grids) {
    /** Returns the look's layout for a screen, if it has one. */
    public Optional<GridLayout> grid(GridLayout.Kind kind) {
        return Optional.ofNullable(grids.get(kind));
    }

    /** What comes before a game. */
    public enum Start {
        AT_ONCE,
        COUNTDOWN,
        /** The game waits for any key. */
        PROMPT,
        /** A numbered menu, with pages for the keys and the rules. */
        MENU
    }
}
