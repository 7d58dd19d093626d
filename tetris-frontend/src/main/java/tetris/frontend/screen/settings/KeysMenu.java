package tetris.frontend.screen.settings;

import java.util.List;
import java.util.Optional;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.KeyWarnings;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Screen;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Row;

/** The keys of every action of one profile, which can be changed here. */
public final class KeysMenu extends BindingsMenu<Key> {
    private final Profile profile;

    KeysMenu(Context context, Profile profile) {
        super(context);
        this.profile = profile;
    }

    /** Returns this menu for somebody who plays alone; or if they hold a gamepad, that of its buttons. */
    public static Screen forDevice(Context context) {
        return context.pads.inHand().isPresent()
                ? new ButtonsMenu(context, Profile.SOLO, context.texts().get("pad.buttons"))
                : new KeysMenu(context, Profile.SOLO);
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
    List<Action> actions() {
        return profile.actions();
    }

    @Override
    Setting<List<Key>> setting(Action action) {
        return profile.keys(action);
    }

    @Override
    List<Hint> promptHints() {
        return bindsEscape() && context.pads.inHand().isEmpty()
                ? List.of()
                : List.of(hint("hint.cancel", MenuAction.BACK));
    }

    @Override
    void answer(Key key) {
        if (PadButton.of(key).isPresent() || (key.equals(Key.ESCAPE) && !bindsEscape())) {
            cancel();
        } else if (Keymap.canSend(key, context.releasesReported)) {
            bind(key);
        }
    }

    @Override
    Item item(Action action) {
        List<Key> keys = context.settings().get(profile.keys(action));
        Optional<String> warning =
                KeyWarnings.deadKey(context, profile, action).or(() -> KeyWarnings.conflict(context, profile, action));
        String label = context.texts().get("action", action);
        String shown = keys.isEmpty() ? text("keys.none") : new Hint(keys, "").label();
        return Item.action(List.of(label, warning.isPresent() ? shown + "  !" : shown), () -> {})
                .as(warning.isPresent() || (keys.isEmpty() && !action.slides()) ? Row.Kind.WARNING : Row.Kind.ACTION)
                .withHelp(isPrompting() ? text("keys.press", label) : warning.orElse(""));
    }

    /** Esc cancels the prompt, except for pause and quit, which players like to bind to it. */
    private boolean bindsEscape() {
        return selectedAction() == Action.PAUSE || selectedAction() == Action.QUIT;
    }
}
