package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Row;

/** How to play, and the keys of every action, which can be changed here. */
final class KeysMenu extends Menu {
    private static final List<Action> ACTIONS = List.of(Action.values());
    private static final Key ADD = Key.of('a');
    private static final Key CLEAR = Key.of('c');
    private static final Key RESET = Key.of('d');

    /** Present while the menu waits for a key to bind: the keys that the action keeps beside the new one. */
    private Optional<List<Key>> joining = Optional.empty();

    KeysMenu(Context context) {
        super(context);
    }

    @Override
    String title() {
        return text("menu.keys");
    }

    @Override
    List<String> paragraphs() {
        return List.of(text("keys.help"));
    }

    @Override
    List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (Action action : ACTIONS) {
            List<Key> keys = keys(action);
            Optional<String> warning = deadKey(context, action).or(() -> conflict(action));
            String shown = keys.isEmpty() ? text("keys.none") : new Hint(keys, "").label();
            items.add(Item.action(
                            List.of(
                                    label(action),
                                    shown + warning.map(any -> "  !").orElse("")),
                            () -> joining = Optional.of(List.of()))
                    .as(warning.isPresent() || keys.isEmpty() ? Row.Kind.WARNING : Row.Kind.ACTION)
                    .withHelp(joining.isPresent() ? text("keys.press", label(action)) : warning.orElse("")));
        }
        return items;
    }

    @Override
    List<Hint> hints() {
        return joining.isPresent()
                ? takesEscape() ? List.of() : List.of(new Hint(Key.ESCAPE, text("hint.cancel")))
                : List.of(
                        new Hint(Key.ENTER, text("hint.set")),
                        new Hint(ADD, text("hint.add")),
                        new Hint(CLEAR, text("hint.clear")),
                        new Hint(RESET, text("hint.reset")),
                        new Hint(Key.ESCAPE, text("hint.back")));
    }

    @Override
    boolean knows(Key key) {
        return joining.isPresent() || super.knows(key);
    }

    @Override
    void tap(Key key) {
        Action action = ACTIONS.get(selected());
        Setting<List<Key>> setting = Setting.keys(action);
        if (joining.isPresent()) {
            if (!Keymap.canSend(key, context.releasesReported)) {
                return;
            }
            if (!key.equals(Key.ESCAPE) || takesEscape()) {
                context.set(
                        setting,
                        Stream.concat(joining.get().stream(), Stream.of(key))
                                .distinct()
                                .toList());
            }
            joining = Optional.empty();
        } else if (key.equals(ADD)) {
            joining = Optional.of(keys(action));
        } else if (key.equals(CLEAR) || key.equals(RESET)) {
            context.set(setting, key.equals(CLEAR) ? List.of() : setting.defaultValue());
        } else {
            super.tap(key);
        }
    }

    @Override
    boolean isPrompting() {
        return joining.isPresent();
    }

    @Override
    void handle(Gesture gesture) {
        if (joining.isEmpty()) {
            super.handle(gesture);
        }
    }

    /** Returns a warning if an action is bound to a key that this keyboard cannot send. */
    static Optional<String> deadKey(Context context, Action action) {
        return context.settings().get(Setting.keys(action)).stream()
                .filter(key -> !Keymap.canSend(key, context.releasesReported))
                .findFirst()
                .map(key -> context.texts()
                        .get("keys.dead", key.label(), context.texts().get("action", action)));
    }

    /** Esc cancels the prompt, except for pause and quit, which players like to bind to it. */
    private boolean takesEscape() {
        return Arrays.asList(Action.PAUSE, Action.QUIT).contains(ACTIONS.get(selected()));
    }

    private Optional<String> conflict(Action action) {
        for (Key key : keys(action)) {
            for (Action other : ACTIONS) {
                if (other != action && keys(other).contains(key)) {
                    return Optional.of(text("keys.conflict", key.label(), label(other)));
                }
            }
        }
        return Optional.empty();
    }

    private List<Key> keys(Action action) {
        return context.settings().get(Setting.keys(action));
    }

    private String label(Action action) {
        return context.texts().get("action", action);
    }
}
