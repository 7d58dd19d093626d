package tetris.frontend.screen.settings;

import tetris.frontend.input.Key;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Screen;
import tetris.frontend.screen.TextField;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.ValueType;
import tetris.frontend.text.Texts;

/** Asks for the value of a setting that is a number. It takes all that the settings file does, such as {@code 7f}. */
final class NumberField {
    private NumberField() {}

    /** Returns whether a key begins a number, so that striking it on a setting opens the field. */
    static boolean starts(Key key) {
        return key.text().matches("\\d");
    }

    /** Returns the field, with some text already typed. */
    static <T> Screen of(Context context, Setting<T> setting, String start) {
        Texts texts = context.texts();
        ValueType<T> type = setting.type();
        return new TextField(
                        context,
                        texts.get("setting." + setting.textKey()),
                        type.prompt(texts),
                        start,
                        typed -> context.set(
                                setting,
                                typed.isBlank()
                                        ? context.settings().get(setting)
                                        : type.read(typed.strip())
                                                .orElseThrow(() ->
                                                        new IllegalArgumentException(texts.get("number.refused")))))
                .forNumbers();
    }
}
