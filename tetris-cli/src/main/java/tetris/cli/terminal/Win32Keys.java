package tetris.cli.terminal;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/**
 * Windows Terminal's win32-input-mode, in which each press and release is {@code ESC [ virtual key ; scan code ;
 * character ; down ; modifiers ; repeats _}.
 */
final class Win32Keys {
    static final String ON = "\033[?9001h";
    static final String OFF = "\033[?9001l";

    // The positions of an event's parameters.
    private static final int VIRTUAL_KEY = 0;
    private static final int SCAN_CODE = 1;
    private static final int CHARACTER = 2;
    private static final int IS_DOWN = 3;
    private static final int MODIFIERS = 4;

    private static final int EITHER_ALT = 0x1 | 0x2;
    private static final int EITHER_CTRL = 0x4 | 0x8;

    /** Windows reports AltGr as the right Alt with the left Ctrl. */
    private static final int ALT_GR = 0x1 | 0x8;

    /** Set for the right Ctrl and Alt, the keypad's Enter and slash, and the arrows that are not on the keypad. */
    private static final int ENHANCED = 0x100;

    private static final int RIGHT_SHIFT_SCAN_CODE = 0x36;

    /** The keypad's keys by their scan codes, which Num Lock does not change. */
    private static final int KEYPAD_SCAN_CODE = 0x47;

    private static final String KEYPAD = "789-456+1230.";
    private static final int KEYPAD_MULTIPLY = 0x6A;
    private static final int KEYPAD_DIVIDE = 0x6F;

    private static final int F1 = 0x70;
    private static final int MAX_VIRTUAL_KEY = 0xFF;

    /** Runs of virtual keys, by the first of each, with the characters that they have on a US keyboard. */
    private static final Map<Integer, String> CHARACTER_KEYS = Map.of(
            0x30, "0123456789",
            0x41, "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            0x60, "0123456789*+,-./",
            0xBA, ";=,-./`",
            0xDB, "[\\]'");

    private final KeyDecoder.Listener listener;

    /** What each virtual key was when it went down; its release may come without a character. */
    private final Map<Integer, Key> down = new HashMap<>();

    /** Focus reports and pasted text arrive as characters wrapped in key events, and are decoded by this. */
    private Optional<KeyDecoder> unwrapped = Optional.empty();

    Win32Keys(KeyDecoder.Listener listener) {
        this.listener = listener;
    }

    /**
     * Returns whether to ask for the mode. Under WSL, switching it on and off can leave Esc dead in that tab after the
     * game has ended (microsoft/terminal#17737).
     */
    static boolean isSafe(Map<String, String> environment) {
        return !environment.containsKey("WSL_DISTRO_NAME") && !environment.containsKey("WSL_INTEROP");
    }

    /** Returns the character that an event types, if it is a press and types one. */
    static Optional<Character> character(String parameters) {
        Parameters numbers = new Parameters(parameters);
        return Optional.of((char) numbers.get(CHARACTER, 0, 0))
                .filter(typed -> typed != 0 && numbers.get(IS_DOWN, 0, 0) != 0);
    }

    void accept(String text, long time) {
        Parameters numbers = new Parameters(text);
        int virtual = numbers.get(VIRTUAL_KEY, 0, 0);
        int character = numbers.get(CHARACTER, 0, 0);
        if (virtual < 0 || virtual > MAX_VIRTUAL_KEY) {
            return;
        }
        if (numbers.get(IS_DOWN, 0, 0) == 0) {
            // Both Shift keys have one virtual key, so the second to come up is no longer in the map.
            Optional.ofNullable(down.remove(virtual))
                    .or(() -> place(virtual).filter(key -> !exact(key, numbers).equals(key)))
                    .ifPresent(key -> listener.gesture(new Gesture.Release(exact(key, numbers))));
        } else if (character != 0
                && (virtual == 0 || unwrapped.filter(KeyDecoder::isBusy).isPresent())) {
            unwrapped = Optional.of(unwrapped.orElseGet(() -> new KeyDecoder(listener)));
            unwrapped.get().accept((char) character, time);
        } else {
            press(virtual, character, numbers);
        }
    }

    private void press(int virtual, int character, Parameters numbers) {
        int held = numbers.get(MODIFIERS, 0, 0);
        Optional<Key> place = place(virtual);
        // The virtual key names the key whatever Shift says, but knows no letter outside ASCII.
        Optional<Key> typed = character > 127 || place.isEmpty() ? KeySequences.typed(character) : Optional.empty();
        Modifiers modifiers = (held & ALT_GR) == ALT_GR
                ? Modifiers.NONE
                : new Modifiers(KeySequences.has(held, EITHER_CTRL), KeySequences.has(held, EITHER_ALT), false);
        typed.or(() -> place).ifPresent(key -> {
            Gesture.Press press = new Gesture.Press(
                    down.computeIfAbsent(virtual, first -> key), place.orElse(key), KeySequences.text(character));
            if (!modifiers.takeAsShortcut(press, listener)) {
                listener.gesture(press.withExact(exact(press.key(), numbers)));
            }
        });
    }

    OptionalLong deadline() {
        return unwrapped.map(KeyDecoder::deadline).orElse(OptionalLong.empty());
    }

    void expire(long now) {
        unwrapped.ifPresent(decoder -> decoder.expire(now));
    }

    /** Returns the key's variant in an event: the left or right modifier, or the key on the keypad. */
    private static Key exact(Key key, Parameters numbers) {
        int virtual = numbers.get(VIRTUAL_KEY, 0, 0);
        int scanCode = numbers.get(SCAN_CODE, 0, 0);
        boolean enhanced = KeySequences.has(numbers.get(MODIFIERS, 0, 0), ENHANCED);
        int onKeypad = scanCode - KEYPAD_SCAN_CODE;
        if (key.isModifier()) {
            return (key.equals(Key.SHIFT) ? scanCode == RIGHT_SHIFT_SCAN_CODE : enhanced)
                    ? key.onRight()
                    : key.onLeft();
        } else if (!enhanced && onKeypad >= 0 && onKeypad < KEYPAD.length()) {
            return Key.of(KEYPAD.charAt(onKeypad)).onKeypad();
        }
        boolean keypad = virtual == KEYPAD_MULTIPLY || virtual == KEYPAD_DIVIDE || (enhanced && key.equals(Key.ENTER));
        return keypad ? key.onKeypad() : key;
    }

    /** Returns the key that a virtual-key code stands for on a US keyboard. */
    private static Optional<Key> place(int virtual) {
        for (Map.Entry<Integer, String> run : CHARACTER_KEYS.entrySet()) {
            int index = virtual - run.getKey();
            if (index >= 0 && index < run.getValue().length()) {
                return Optional.of(Key.of(run.getValue().charAt(index)));
            }
        }
        if (virtual >= F1 && virtual < F1 + 12) {
            return Optional.of(Key.function(virtual - F1 + 1));
        }
        return switch (virtual) {
            case '\b', '\t', '\r', '\033', ' ' -> KeySequences.typed(virtual);
            case 0x10 -> Optional.of(Key.SHIFT);
            case 0x11 -> Optional.of(Key.CONTROL);
            case 0x12 -> Optional.of(Key.ALT);
            case 0x21 -> Optional.of(Key.PAGE_UP);
            case 0x22 -> Optional.of(Key.PAGE_DOWN);
            case 0x23 -> Optional.of(Key.END);
            case 0x24 -> Optional.of(Key.HOME);
            case 0x25 -> Optional.of(Key.LEFT);
            case 0x26 -> Optional.of(Key.UP);
            case 0x27 -> Optional.of(Key.RIGHT);
            case 0x28 -> Optional.of(Key.DOWN);
            case 0x2D -> Optional.of(Key.INSERT);
            case 0x2E -> Optional.of(Key.DELETE);
            default -> Optional.empty();
        };
    }
}
