package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Row;

/** How to play, and the keys of every action, which can be changed here. */
final class KeysMenu extends Menu {
    private static final List<Action> ACTIONS = List.of(Action.values());
    private static final Key ADD = Key.of('a');
    private static final Key CLEAR = Key.of('c');
    private static final Key RESET = Key.of('d');

    /** While the next key struck is to be bound: the keys that it joins. */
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
            Optional<String> conflict = conflict(action);
            String shown = keys.isEmpty() ? text("keys.none") : new Hint(keys, "").label();
            items.add(Item.action(
                            List.of(
                                    label(action),
                                    shown + conflict.map(clash -> "  !").orElse("")),
                            () -> joining = Optional.of(List.of()))
                    .as(conflict.isPresent() || keys.isEmpty() ? Row.Kind.WARNING : Row.Kind.ACTION)
                    .withHelp(joining.isPresent() ? text("keys.press", label(action)) : conflict.orElse("")));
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
    void repeat(Key key) {
        if (joining.isEmpty()) {
            super.repeat(key);
        }
    }

    @Override
    void handle(Gesture gesture) {
        if (joining.isEmpty()) {
            super.handle(gesture);
        }
    }

    /** Esc cancels, but for the actions that it is the natural key of. */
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
