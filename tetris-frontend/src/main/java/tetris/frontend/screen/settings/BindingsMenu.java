package tetris.frontend.screen.settings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Hint;

/**
 * A list of actions with their bindings, which can be set, added to, cleared and reset.
 *
 * @param <T> what is bound: a key, or a gamepad's button
 */
abstract class BindingsMenu<T> extends Menu {
    /** Present while the menu waits for something to bind: what the action keeps beside it. */
    private Optional<List<T>> kept = Optional.empty();

    BindingsMenu(Context context) {
        super(context);
    }

    abstract List<Action> actions();

    abstract Setting<List<T>> setting(Action action);

    /** Returns an action's row, without what choosing it does. */
    abstract Item item(Action action);

    /** Takes a key that is struck at the prompt, and calls {@link #bind} or {@link #cancel} if it is an answer. */
    abstract void answer(Key key);

    abstract List<Hint> promptHints();

    @Override
    protected final List<Item> items() {
        return actions().stream()
                .map(action -> item(action).onChoose(() -> kept = Optional.of(List.of())))
                .toList();
    }

    @Override
    protected final List<Hint> hints() {
        return isPrompting()
                ? promptHints()
                : List.of(
                        hint("hint.set", MenuAction.CHOOSE),
                        hint("hint.add", MenuAction.ADD),
                        hint("hint.clear", MenuAction.CLEAR),
                        hint("hint.reset", MenuAction.DELETE),
                        hint("hint.back", MenuAction.BACK));
    }

    @Override
    protected final boolean knows(Key key) {
        return isPrompting() || super.knows(key);
    }

    @Override
    protected final void tap(Key key, InputDevice device) {
        if (isPrompting()) {
            answer(key);
        } else {
            super.tap(key, device);
        }
    }

    @Override
    protected final void act(MenuAction action) {
        Setting<List<T>> setting = setting(selectedAction());
        switch (action) {
            case ADD -> kept = Optional.of(context.settings().get(setting));
            case CLEAR -> change(List.of());
            case DELETE -> change(setting.defaultValue());
            default -> super.act(action);
        }
    }

    @Override
    protected final boolean isPrompting() {
        return kept.isPresent();
    }

    @Override
    protected final void handle(Gesture gesture) {
        if (!isPrompting()) {
            super.handle(gesture);
        }
    }

    /** Stores the selected action's new bindings. */
    void change(List<T> bindings) {
        context.set(setting(selectedAction()), bindings);
    }

    final void bind(T answer) {
        change(Stream.concat(kept.orElseThrow().stream(), Stream.of(answer))
                .distinct()
                .toList());
        cancel();
    }

    final void cancel() {
        kept = Optional.empty();
    }

    final Action selectedAction() {
        return actions().get(selected());
    }
}
