package tetris.frontend.screen.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.ValueType;
import tetris.frontend.view.Hint;

/** A menu whose rows are settings. A change takes effect and is stored at once. */
abstract class SettingListMenu extends Menu {
    /** The step that takes a row back to its default value. */
    private static final int TO_DEFAULT = 0;

    /** The settings that are numbers, and so can be typed, by their rows. */
    private final Map<Integer, Setting<?>> numberRows = new HashMap<>();

    SettingListMenu(Context context) {
        super(context);
    }

    @Override
    protected List<String> paragraphs() {
        return context.releasesReported ? List.of() : List.of(text("settings.taps-only"));
    }

    @Override
    protected final Optional<String> chooseHint() {
        return numberRows.containsKey(selected()) ? Optional.of(text("handling.type")) : super.chooseHint();
    }

    @Override
    protected final List<Hint> otherHints() {
        return List.of(hint("hint.reset", MenuAction.DELETE), hint("hint.back", MenuAction.BACK));
    }

    @Override
    protected final void act(MenuAction action) {
        if (action == MenuAction.DELETE) {
            items().get(selected()).step().accept(TO_DEFAULT);
        } else {
            super.act(action);
        }
    }

    @Override
    protected final void tap(Key key, InputDevice device) {
        Setting<?> number = numberRows.get(selected());
        if (number != null && NumberField.starts(key)) {
            context.open(NumberField.of(context, number, key.text()));
        } else {
            super.tap(key, device);
        }
    }

    /** Adds the rows of a profile's handling, and the row that opens a field to try it on. */
    final void addHandling(List<Item> items, Profile profile) {
        Setting.HANDLING.forEach(setting -> add(items, profile.handling(setting)));
        items.add(Item.action(text("menu.try-handling"), () -> context.open(new HandlingScreen(context, profile)))
                .withHelp(text("help.try-handling")));
    }

    final <T> void add(List<Item> items, Setting<T> setting) {
        T value = context.settings().get(setting);
        Item item = Item.value(
                        text("setting." + setting.textKey()),
                        setting.type().show(value, context.texts()),
                        step -> context.set(
                                setting,
                                step == TO_DEFAULT
                                        ? setting.defaultValue()
                                        : setting.type().step(value, step)))
                .withHelp(text("help." + setting.textKey()));
        if (setting.type() instanceof ValueType.IntRange) {
            numberRows.put(items.size(), setting);
            item = item.onChoose(() -> context.open(NumberField.of(context, setting, "")));
        }
        items.add(item);
    }
}
