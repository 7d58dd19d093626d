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

    private static final int EITHER_CTRL = 0x4 | 0x8;
    private static final int F1 = 0x70;
    private static final int KEYPAD_ZERO = 0x60;
    private static final int LAST_KEY = 0xFF;

    private final KeyDecoder.Listener listener;

    /** What each virtual key was when it went down; its release may come without a character. */
    private final Map<Integer, Key> down = new HashMap<>();

    /** Focus reports and pasted text arrive as characters wrapped in key events, and are decoded by this. */
    private Optional<KeyDecoder> unwrapped = Optional.empty();

    Win32Keys(KeyDecoder.Listener listener) {
        this.listener = listener;
    }

    void accept(String text, long time) {
        Parameters numbers = new Parameters(text);
        int virtual = numbers.get(0, 0, 0);
        int character = numbers.get(2, 0, 0);
        if (virtual < 0 || virtual > LAST_KEY) {
            return;
        }
        if (numbers.get(3, 0, 0) == 0) {
            Optional.ofNullable(down.remove(virtual)).ifPresent(key -> listener.gesture(new Gesture.Release(key)));
        } else if (character != 0
                && (virtual == 0 || unwrapped.filter(KeyDecoder::isBusy).isPresent())) {
            unwrapped = Optional.of(unwrapped.orElseGet(() -> new KeyDecoder(listener)));
            unwrapped.get().accept((char) character, time);
        } else if (!(KeySequences.has(numbers.get(4, 0, 0), EITHER_CTRL) && listener.control((char) virtual))) {
            Optional<Key> place = place(virtual);
            // Only a letter outside ASCII says more than its virtual key, which Shift does not change.
            Optional<Key> typed = character > 127 || place.isEmpty() ? KeySequences.typed(character) : Optional.empty();
            typed.or(() -> place)
                    .ifPresent(key -> listener.gesture(
                            new Gesture.Press(down.computeIfAbsent(virtual, first -> key), place.orElse(key))));
        }
    }

    OptionalLong deadline() {
        return unwrapped.map(KeyDecoder::deadline).orElse(OptionalLong.empty());
    }

    void expire(long now) {
        unwrapped.ifPresent(decoder -> decoder.expire(now));
    }

    private static Optional<Key> place(int virtual) {
        if ((virtual >= 'A' && virtual <= 'Z') || (virtual >= '0' && virtual <= '9')) {
            return Optional.of(Key.of(virtual));
        } else if (virtual >= KEYPAD_ZERO && virtual < KEYPAD_ZERO + 10) {
            return Optional.of(Key.of('0' + virtual - KEYPAD_ZERO));
        } else if (virtual >= F1 && virtual < F1 + 12) {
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
