package tetris.frontend.screen.settings;

import java.util.List;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Hint;

/** A menu whose rows are settings. A change takes effect and is stored at once. */
abstract class SettingListMenu extends Menu {
    /** The step that takes a row back to its default value. */
    private static final int TO_DEFAULT = 0;

    SettingListMenu(Context context) {
        super(context);
    }

    @Override
    protected final List<String> paragraphs() {
        return context.releasesReported ? List.of() : List.of(text("settings.taps-only"));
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

    final <T> Item item(Setting<T> setting) {
        T value = context.settings().get(setting);
        return Item.value(
                        text("setting." + setting.textKey()),
                        setting.type().show(value, context.texts()),
                        step -> context.set(
                                setting,
                                step == TO_DEFAULT
                                        ? setting.defaultValue()
                                        : setting.type().step(value, step)))
                .withHelp(text("help." + setting.textKey()));
    }
}
