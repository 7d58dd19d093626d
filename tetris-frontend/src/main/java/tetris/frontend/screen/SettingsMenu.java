package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import tetris.frontend.input.Device;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Hint;

/** Every setting but the keys. A change takes effect and is stored at once. */
final class SettingsMenu extends Menu {
    private static final Key RESET = Key.of('d');

    SettingsMenu(Context context) {
        super(context);
    }

    @Override
    String title() {
        return text("menu.settings");
    }

    @Override
    List<String> paragraphs() {
        return context.releasesReported ? List.of() : List.of(text("settings.taps-only"));
    }

    @Override
    List<Item> items() {
        List<Item> items = new ArrayList<>();
        group(items, "settings.handling", Setting.HANDLING);
        group(items, "settings.play", Setting.PLAY);
        group(items, "settings.display", Setting.DISPLAY);
        items.add(Item.action(text("menu.keys"), () -> context.open(new KeysMenu(context))));
        return items;
    }

    @Override
    List<Hint> otherHints() {
        return List.of(new Hint(RESET, text("hint.reset")), new Hint(Key.ESCAPE, text("hint.back")));
    }

    @Override
    void tap(Key key) {
        if (key.equals(RESET)) {
            items().get(selected()).step().accept(0);
        } else {
            super.tap(key);
        }
    }

    private void group(List<Item> items, String heading, List<Setting<?>> settings) {
        items.add(Item.heading(text(heading)));
        for (Setting<?> setting : settings) {
            if (context.world.device() == Device.WINDOW || !setting.equals(Setting.VOLUME)) {
                items.add(item(setting));
            }
        }
    }

    /** A step of 0 goes back to the usual value. */
    private <T> Item item(Setting<T> setting) {
        T value = context.settings().get(setting);
        return Item.value(
                        text("setting." + setting.key()),
                        setting.type().show(value, context.texts()),
                        step -> context.set(
                                setting,
                                step == 0
                                        ? setting.defaultValue()
                                        : setting.type().step(value, step)))
                .withHelp(text("help." + setting.key()));
    }
}
