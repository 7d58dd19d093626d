package tetris.frontend.present;

import java.util.ArrayList;
import java.util.List;
import tetris.core.rules.Button;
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
            String key = label(move.button(), keymap, texts);
            keys.add(move == Move.LEFT_TO_WALL || move == Move.RIGHT_TO_WALL ? texts.get("advice.held", key) : key);
        }
        return of(heading, placement, keys, texts);
    }

    /** Returns advice that spells taps out in the player's own keys, with a count for a run of one key. */
    public static Advice ofTaps(String heading, Placement placement, List<Button> taps, Keymap keymap, Texts texts) {
        List<String> keys = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= taps.size(); end++) {
            if (end == taps.size() || taps.get(end) != taps.get(start)) {
                String key = label(taps.get(start), keymap, texts);
                keys.add(end - start == 1 ? key : texts.get("advice.times", key, end - start));
                start = end;
            }
        }
        return of(heading, placement, keys, texts);
    }

    /** Where no key drops the piece a row, gravity must. */
    private static String label(Button button, Keymap keymap, Texts texts) {
        return keymap.shownKeys(Action.of(button)).stream()
                .findFirst()
                .map(Key::label)
                .orElseGet(() ->
                        button == Button.SOFT_DROP ? texts.get("advice.wait") : texts.get("action", Action.of(button)));
    }

    private static Advice of(String heading, Placement placement, List<String> keys, Texts texts) {
        int split = Math.min(keys.size(), Math.max(KEYS_ON_A_LINE, (keys.size() + 1) / 2));
        String first = keys.isEmpty() ? texts.get("advice.drop") : String.join("  ", keys.subList(0, split));
        return new Advice(placement, List.of(heading, first, String.join("  ", keys.subList(split, keys.size()))));
    }
}
