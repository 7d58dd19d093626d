package tetris.frontend.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tetris.core.search.Move;
import tetris.core.search.Placement;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Panel;

/**
 * A place to put the piece in play, and a few words about it.
 *
 * @param lines at most {@link Panel.Callout#LINES}
 */
public record Advice(Placement placement, List<String> lines) {
    private static final int KEYS_ON_A_LINE = 2;

    /** Returns advice that spells a path out in the player's own keys. */
    public static Advice of(String heading, Placement placement, List<Move> path, Keymap keymap, Texts texts) {
        List<String> keys = new ArrayList<>();
        for (Move move : path) {
            String key = keymap.shownKeys(Action.of(move.button())).stream()
                    .limit(1)
                    .map(Key::label)
                    .collect(Collectors.joining());
            keys.add(move == Move.LEFT_TO_WALL || move == Move.RIGHT_TO_WALL ? texts.get("advice.held", key) : key);
        }
        int split = Math.min(keys.size(), Math.max(KEYS_ON_A_LINE, (keys.size() + 1) / 2));
        String first = keys.isEmpty() ? texts.get("advice.drop") : String.join("  ", keys.subList(0, split));
        return new Advice(placement, List.of(heading, first, String.join("  ", keys.subList(split, keys.size()))));
    }
}
