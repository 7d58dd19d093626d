package tetris.frontend.input;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The ways in which people write keys: as keycaps, browsers, X11 and other games name them. */
final class KeyNames {
    private static final int FUNCTION_KEYS = 12;

    /** Each line is a key's own name, and then its other names. */
    private static final String NAMES = """
            Left ← ⬅ ◀ ⇦ 左
            Right → ➡ ▶ ⇨ 右
            Up ↑ ⬆ ▲ 上
            Down ↓ ⬇ ▼ ⇩ 下
            Space Spacebar Spc ␣ 空格 空白
            Enter Return Ret ⏎ ↵ ↩ 回车
            Esc Escape ⎋
            Tab ⇥
            Backspace Bksp BS BSpace ⌫ 退格
            Delete Del ⌦
            Insert Ins
            Home
            End
            PageUp PgUp Prior ⇞
            PageDown PgDn PgDown PageDn Next ⇟
            Shift ⇧
            LShift LeftShift ShiftLeft ShiftL
            RShift RightShift ShiftRight ShiftR
            Ctrl Control Ctl ⌃
            LCtrl LeftCtrl LeftControl ControlLeft ControlL
            RCtrl RightCtrl RightControl ControlRight ControlR
            Alt Option Opt ⌥
            LAlt LeftAlt AltLeft AltL
            RAlt RightAlt AltRight AltR
            , Comma
            . Period Dot Decimal
            / Slash Divide
            \\ Backslash
            ; Semicolon
            ' Quote Apostrophe
            ` Backquote Backtick Grave
            [ BracketLeft LeftBracket
            ] BracketRight RightBracket
            - Minus Dash Subtract
            = Equal Equals
            + Plus Add
            * Asterisk Multiply
            """;

    /** What may stand around a name, as in ArrowLeft, LeftArrow, KeyZ and Digit1. */
    private static final String AFFIXES = "^(arrow|cursor|key|digit)(?=.)|(?<=.)(arrow|key|键|鍵)$";

    /** What marks a key of the keypad, as in Num4, Numpad4 and KP_Enter. */
    private static final String KEYPAD = "^(numpad|num|kp) ?(?=.)";

    private static final Map<String, Key> KEYS = new HashMap<>();

    static {
        NAMES.lines().map(line -> line.split(" ", -1)).forEach(names -> {
            for (String name : names) {
                KEYS.put(name.toLowerCase(Locale.ROOT), new Key(names[0]));
            }
        });
        for (int number = 1; number <= FUNCTION_KEYS; number++) {
            KEYS.put("f" + number, Key.function(number));
        }
    }

    private KeyNames() {}

    static Optional<Key> find(String name) {
        return exactly(name).or(() -> {
            // Drops the separators in Page_Up and page-up, and the selector that makes an arrow an emoji.
            String joined = name.toLowerCase(Locale.ROOT).replaceAll("(?<=\\w)[-_ ](?=\\w)|\\uFE0F", "");
            return exactly(joined)
                    .or(() -> exactly(joined.replaceAll(AFFIXES, "")))
                    .or(() -> exactly(joined.replaceFirst(KEYPAD, "")).map(Key::onKeypad));
        });
    }

    private static Optional<Key> exactly(String name) {
        Optional<Key> listed = Optional.ofNullable(KEYS.get(name.toLowerCase(Locale.ROOT)));
        return listed.isPresent() || name.codePointCount(0, name.length()) != 1
                ? listed
                : Optional.of(name.codePointAt(0)).filter(Key::isTyped).map(Key::of);
    }
}
