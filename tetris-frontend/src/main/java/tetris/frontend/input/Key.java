package tetris.frontend.input;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A key on the keyboard, whatever Shift and Caps Lock say. In hints, a {@link PadButton} is a key too.
 *
 * @param name one capital letter or other character, or a word such as {@code Left} or {@code F5}
 */
public record Key(String name) {
    public static final Key LEFT = new Key("Left");
    public static final Key RIGHT = new Key("Right");
    public static final Key UP = new Key("Up");
    public static final Key DOWN = new Key("Down");
    public static final Key SPACE = new Key("Space");
    public static final Key ENTER = new Key("Enter");
    public static final Key ESCAPE = new Key("Esc");
    public static final Key TAB = new Key("Tab");
    public static final Key BACKSPACE = new Key("Backspace");
    public static final Key DELETE = new Key("Delete");
    public static final Key INSERT = new Key("Insert");
    public static final Key HOME = new Key("Home");
    public static final Key END = new Key("End");
    public static final Key PAGE_UP = new Key("PageUp");
    public static final Key PAGE_DOWN = new Key("PageDown");
    public static final Key SHIFT = new Key("Shift");
    public static final Key CONTROL = new Key("Ctrl");
    public static final Key ALT = new Key("Alt");

    private static final Set<String> MODIFIERS =
            Set.of("Shift", "LShift", "RShift", "Ctrl", "LCtrl", "RCtrl", "Alt", "LAlt", "RAlt");

    /** How far the full-width forms that Chinese input methods type lie above their ASCII characters. */
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    /** Returns the key that types a character. */
    public static Key of(int character) {
        int plain = character >= '！' && character <= '～' ? character - FULL_WIDTH_OFFSET : character;
        return plain == ' ' ? SPACE : new Key(Character.toString(Character.toUpperCase(plain)));
    }

    /** Returns one of F1 to F12. */
    public static Key function(int number) {
        return new Key("F" + number);
    }

    /**
     * Returns the key with a name, in any letter case, if there is one. Its {@link #label} and other common spellings
     * count too, such as {@code Return}, {@code PgUp} and {@code ArrowLeft}.
     */
    public static Optional<Key> named(String name) {
        return KeyNames.find(name);
    }

    /** Returns whether a character is one that a key types, and not a control code. */
    public static boolean isTyped(int character) {
        int type = Character.getType(character);
        return character == ' '
                || (type != Character.CONTROL
                        && type != Character.FORMAT
                        && type != Character.SURROGATE
                        && type != Character.PRIVATE_USE
                        && type != Character.UNASSIGNED
                        && !Character.isSpaceChar(character));
    }

    /** Returns whether it is Shift, Ctrl or Alt, on either side or on one. */
    public boolean isModifier() {
        return MODIFIERS.contains(name);
    }

    /** Returns this modifier as the key on the left, such as {@code LShift}. */
    public Key onLeft() {
        return new Key("L" + name);
    }

    /** Returns this modifier as the key on the right, such as {@code RShift}. */
    public Key onRight() {
        return new Key("R" + name);
    }

    /** Returns this key as the one on the keypad, such as {@code Num4}; or itself if a keypad has none. */
    public Key onKeypad() {
        return name.matches("[0-9.*/+-]|Enter") ? new Key("Num" + name) : this;
    }

    /** Returns the keys that a keyboard may report as this one: a modifier's two sides, or the key on the keypad. */
    public List<Key> variants() {
        if (List.of(SHIFT, CONTROL, ALT).contains(this)) {
            return List.of(onLeft(), onRight());
        }
        return onKeypad().equals(this) ? List.of() : List.of(onKeypad());
    }

    /** Returns the character that it types, with letters as capitals. It is empty for a key such as Left or Enter. */
    public String text() {
        return equals(SPACE) ? " " : name.codePointCount(0, name.length()) == 1 ? name : "";
    }

    /** Returns what is printed on it. */
    public String label() {
        return switch (name) {
            case "Left" -> "←";
            case "Right" -> "→";
            case "Up" -> "↑";
            case "Down" -> "↓";
            default -> name.startsWith(PadButton.KEY_PREFIX) ? name.substring(PadButton.KEY_PREFIX.length()) : name;
        };
    }

    @Override
    public String toString() {
        return name;
    }
}
