package tetris.frontend.screen.settings;

import java.util.List;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadStyle;
import tetris.frontend.pad.Gamepad;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Row;

/** The gamepad's buttons for every action of one profile, which can be changed here. */
final class ButtonsMenu extends BindingsMenu<PadButton> {
    private final Profile profile;
    private final String title;

    ButtonsMenu(Context context, Profile profile, String title) {
        super(context);
        this.profile = profile;
        this.title = title;
    }

    @Override
    protected String title() {
        return title;
    }

    @Override
    protected List<String> paragraphs() {
        return List.of(
                text("pad.buttons.about", Keymap.PAUSE_BUTTON.key(style()).label()));
    }

    @Override
    List<Action> actions() {
        return profile.padActions();
    }

    @Override
    Setting<List<PadButton>> setting(Action action) {
        return profile.buttons(action);
    }

    @Override
    Item item(Action action) {
        List<Key> keys = context.settings().get(setting(action)).stream()
                .map(button -> button.key(style()))
                .toList();
        String label = context.texts().get("action", action);
        boolean lost = keys.isEmpty() && !setting(action).defaultValue().isEmpty();
        return Item.action(
                        List.of(label, keys.isEmpty() ? text("pad.no-button") : new Hint(keys, "").label()), () -> {})
                .as(lost ? Row.Kind.WARNING : Row.Kind.ACTION)
                .withHelp(isPrompting() ? text("pad.press", label) : "");
    }

    @Override
    void answer(Key key) {
        PadButton.of(key).filter(button -> button != Keymap.PAUSE_BUTTON).ifPresentOrElse(this::bind, this::cancel);
    }

    @Override
    List<Hint> promptHints() {
        Key key = context.pads.inHand().map(Keymap.PAUSE_BUTTON::key).orElse(Key.ESCAPE);
        return List.of(new Hint(key, text("hint.cancel")));
    }

    /** A button has one action, so it is taken from any other. One that is left with none gets the freed buttons. */
    @Override
    void change(List<PadButton> buttons) {
        List<PadButton> freed = without(context.settings().get(setting(selectedAction())), buttons);
        for (Action other : actions()) {
            List<PadButton> own = context.settings().get(setting(other));
            List<PadButton> left = without(own, buttons);
            if (other != selectedAction() && !left.equals(own)) {
                context.set(setting(other), left.isEmpty() ? freed : left);
                freed = left.isEmpty() ? List.of() : freed;
            }
        }
        super.change(buttons);
    }

    private static List<PadButton> without(List<PadButton> buttons, List<PadButton> taken) {
        return buttons.stream().filter(button -> !taken.contains(button)).toList();
    }

    private PadStyle style() {
        return context.pads
                .inHand()
                .or(() -> context.pads.all().stream().map(Gamepad::style).findFirst())
                .orElse(PadStyle.XBOX);
    }
}
