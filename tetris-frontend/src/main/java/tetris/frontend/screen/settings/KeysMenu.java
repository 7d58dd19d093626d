package tetris.frontend.screen.settings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.KeyWarnings;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Row;

/** The keys of every action of one profile, which can be changed here. */
public final class KeysMenu extends Menu {
    private final Profile profile;

    /** Present while the menu waits for a key to bind: the keys that the action keeps beside the new one. */
    private Optional<List<Key>> keptKeys = Optional.empty();

    public KeysMenu(Context context, Profile profile) {
        super(context);
        this.profile = profile;
    }

    @Override
    protected String title() {
        return profile == Profile.SOLO
                ? text("menu.keys")
                : text("game", context.texts().get("profile", profile), text("keys.title"));
    }

    @Override
    protected List<String> paragraphs() {
        return List.of(text(profile == Profile.SOLO ? "keys.help" : "help.players.keys"));
    }

    @Override
    protected List<Item> items() {
        return profile.actions().stream().map(this::item).toList();
    }

    @Override
    protected List<Hint> hints() {
        if (isPrompting()) {
            return bindsEscape() ? List.of() : List.of(hint("hint.cancel", MenuAction.BACK));
        }
        return List.of(
                hint("hint.set", MenuAction.CHOOSE),
                hint("hint.add", MenuAction.ADD),
                hint("hint.clear", MenuAction.CLEAR),
                hint("hint.reset", MenuAction.DELETE),
                hint("hint.back", MenuAction.BACK));
    }

    @Override
    protected boolean knows(Key key) {
        return isPrompting() || super.knows(key);
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (!isPrompting()) {
            super.tap(key, device);
        } else if (Keymap.canSend(key, context.releasesReported)) {
            if (!key.equals(Key.ESCAPE) || bindsEscape()) {
                context.set(
                        setting(),
                        Stream.concat(keptKeys.orElseThrow().stream(), Stream.of(key))
                                .distinct()
                                .toList());
            }
            keptKeys = Optional.empty();
        }
    }

    @Override
    protected void act(MenuAction action) {
        switch (action) {
            case ADD -> keptKeys = Optional.of(context.settings().get(setting()));
            case CLEAR -> context.set(setting(), List.of());
            case DELETE -> context.set(setting(), setting().defaultValue());
            default -> super.act(action);
        }
    }

    @Override
    protected boolean isPrompting() {
        return keptKeys.isPresent();
    }

    @Override
    protected void handle(Gesture gesture) {
        if (!isPrompting()) {
            super.handle(gesture);
        }
    }

    private Item item(Action action) {
        List<Key> keys = context.settings().get(profile.keys(action));
        Optional<String> warning =
                KeyWarnings.deadKey(context, profile, action).or(() -> KeyWarnings.conflict(context, profile, action));
        String label = context.texts().get("action", action);
        String shown = keys.isEmpty() ? text("keys.none") : new Hint(keys, "").label();
        return Item.action(
                        List.of(label, warning.isPresent() ? shown + "  !" : shown),
                        () -> keptKeys = Optional.of(List.of()))
                .as(warning.isPresent() || (keys.isEmpty() && !action.slides()) ? Row.Kind.WARNING : Row.Kind.ACTION)
                .withHelp(isPrompting() ? text("keys.press", label) : warning.orElse(""));
    }

    private Action selectedAction() {
        return profile.actions().get(selected());
    }

    private Setting<List<Key>> setting() {
        return profile.keys(selectedAction());
    }

    /** Esc cancels the prompt, except for pause and quit, which players like to bind to it. */
    private boolean bindsEscape() {
        return selectedAction() == Action.PAUSE || selectedAction() == Action.QUIT;
    }
}
