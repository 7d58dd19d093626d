package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.frontend.Mode;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Hint;

/** One game's keys under the settings of the moment, and the hints that list them. */
record Controller(Keymap keymap, List<Hint> hints) {
    static Controller of(Context context, Look look, Rules rules, Mode mode) {
        List<Action> actions = Action.available(rules.controls().buttons(), mode == Mode.PRACTICE);
        Keymap keymap = new Keymap(context.settings(), look, actions, context.releasesReported);
        Texts texts = context.texts(look);
        if (!keymap.rescued().isEmpty()) {
            String names = keymap.rescued().stream()
                    .distinct()
                    .map(action -> texts.get("action", action))
                    .collect(Collectors.joining(", "));
            context.notices.add(texts.get("notice.no-keys", names));
        }
        List<Hint> hints = new ArrayList<>();
        for (Action action : actions) {
            for (Key key : keymap.overridden(action)) {
                Action winner = keymap.action(key).orElseThrow();
                context.notices.add(texts.get("keys.conflict", key.label(), texts.get("action", winner)));
            }
            // With one way to turn, its direction is not worth naming; in some games it is not even clockwise.
            boolean onlyTurn = action == Action.CW && !rules.controls().has(Button.CCW);
            if (!keymap.keys(action).isEmpty()) {
                hints.add(new Hint(
                        keymap.shownKeys(action), onlyTurn ? texts.get("action.turn") : texts.get("action", action)));
            }
        }
        return new Controller(keymap, Collections.unmodifiableList(hints));
    }

    boolean does(Key key, Action action) {
        return keymap.action(key).equals(Optional.of(action));
    }

    /** Returns a hint for an action, or none if it has no key. */
    List<Hint> hint(Action action, String label) {
        return keymap.keys(action).isEmpty() ? List.of() : List.of(new Hint(keymap.shownKeys(action), label));
    }
}
