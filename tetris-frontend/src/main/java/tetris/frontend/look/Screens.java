package tetris.frontend.look;

import java.util.List;
import java.util.Map;
import tetris.frontend.input.Key;

/**
 * What a look brings besides its picture of the game.
 *
 * @param start what comes before a game
 * @param poster rows of piece letters that head its menu
 * @param ornament lines of text art beside that
 * @param ending rows of piece letters that head its results; if there are any, the results' menu is numbered
 * @param keys its own keys, by the word for their action
 * @param texts the keys of texts that it words in its own way, and the keys of those wordings
 */
public record Screens(
        Start start,
        List<String> poster,
        List<String> ornament,
        List<String> ending,
        Map<String, List<Key>> keys,
        Map<String, String> texts) {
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
