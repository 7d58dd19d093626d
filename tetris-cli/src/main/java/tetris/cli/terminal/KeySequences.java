package tetris.cli.terminal;

import java.util.List;
import java.util.Optional;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/**
 * What control sequences mean: the keys of ordinary terminals, focus reports, and the kitty keyboard protocol. A key is
 * a tap until the terminal shows that it reports releases, by answering the query or by sending one.
 */
final class KeySequences {
    /** Turns the kitty protocol on (all keys, their releases and their places) and asks whether it took. */
    static final String KITTY_ON = "\033[>15u\033[?u";

    static final String KITTY_OFF = "\033[<u";

    private static final int REPORTS_RELEASES = 2;
    private static final int CTRL = 4;
    private static final int RELEASE = 3;
    private static final int KEYPAD_ZERO = 57399;

    /** The numbers that F1 to F12 have before a tilde. */
    private static final List<Integer> FUNCTION_CODES = List.of(11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24);

    private final KeyDecoder.Listener listener;
    private boolean releases;

    KeySequences(KeyDecoder.Listener listener) {
        this.listener = listener;
    }

    /** Returns the key that sends a character. */
    static Optional<Key> typed(int character) {
        return switch (character) {
            case '\r', '\n' -> Optional.of(Key.ENTER);
            case '\t' -> Optional.of(Key.TAB);
            case '\033' -> Optional.of(Key.ESCAPE);
            case '\b', 127 -> Optional.of(Key.BACKSPACE);
            default -> Key.isTyped(character) ? Optional.of(Key.of(character)) : Optional.empty();
        };
    }

    /** Takes a sequence that began {@code ESC [}, or {@code ESC O} if it is single. */
    void accept(String text, char last, boolean single) {
        if (text.startsWith("?") && last == 'u') {
            int flags = new Parameters(text.substring(1)).get(0, 0, 0);
            releases = has(flags, REPORTS_RELEASES);
        } else if (text.isEmpty() && last == 'O' && !single) {
            listener.gesture(new Gesture.Away());
        } else if (single && last == 'M') {
            listener.gesture(new Gesture.Tap(Key.ENTER));
        } else if (text.isEmpty() || (Character.isDigit(text.charAt(0)) && last != 'c')) {
            key(new Parameters(text), last, single);
        }
    }

    private void key(Parameters numbers, char last, boolean single) {
        int code = numbers.get(0, 0, 1);
        int event = numbers.get(1, 1, 0);
        int place = numbers.get(0, 2, code);
        releases |= event != 0;
        boolean ctrl = has(numbers.get(1, 0, 1) - 1, CTRL);
        if (last == 'u'
                && ctrl
                && event != RELEASE
                && listener.control((char) Character.toUpperCase(code < 128 ? code : place))) {
            return;
        }
        Optional<Key> found = last == 'u' ? coded(code) : last == '~' ? numbered(code) : lettered(last);
        found.ifPresent(key -> {
            if (event == RELEASE) {
                listener.gesture(new Gesture.Release(key));
            } else if (releases && !single) {
                listener.gesture(
                        new Gesture.Press(key, last == 'u' ? coded(place).orElse(key) : key));
            } else {
                listener.gesture(new Gesture.Tap(key));
            }
        });
    }

    private static Optional<Key> lettered(char letter) {
        return switch (letter) {
            // The small letters are rxvt's, with Shift.
            case 'A', 'a' -> Optional.of(Key.UP);
            case 'B', 'b' -> Optional.of(Key.DOWN);
            case 'C', 'c' -> Optional.of(Key.RIGHT);
            case 'D', 'd' -> Optional.of(Key.LEFT);
            case 'H' -> Optional.of(Key.HOME);
            case 'F' -> Optional.of(Key.END);
            case 'Z' -> Optional.of(Key.TAB);
            case 'P', 'Q', 'R', 'S' -> Optional.of(Key.function(letter - 'P' + 1));
            default -> Optional.empty();
        };
    }

    private static Optional<Key> numbered(int code) {
        return switch (code) {
            case 1, 7 -> Optional.of(Key.HOME);
            case 2 -> Optional.of(Key.INSERT);
            case 3 -> Optional.of(Key.DELETE);
            case 4, 8 -> Optional.of(Key.END);
            case 5 -> Optional.of(Key.PAGE_UP);
            case 6 -> Optional.of(Key.PAGE_DOWN);
            default ->
                Optional.of(FUNCTION_CODES.indexOf(code) + 1)
                        .filter(number -> number > 0)
                        .map(Key::function);
        };
    }

    /** The protocol gives the keypad and the modifiers codes from the private use area. */
    private static Optional<Key> coded(int code) {
        return switch (code) {
            case 57414 -> Optional.of(Key.ENTER);
            case 57417 -> Optional.of(Key.LEFT);
            case 57418 -> Optional.of(Key.RIGHT);
            case 57419 -> Optional.of(Key.UP);
            case 57420 -> Optional.of(Key.DOWN);
            case 57441, 57447 -> Optional.of(Key.SHIFT);
            case 57442, 57448 -> Optional.of(Key.CONTROL);
            case 57443, 57449 -> Optional.of(Key.ALT);
            default -> typed(code >= KEYPAD_ZERO && code < KEYPAD_ZERO + 10 ? '0' + code - KEYPAD_ZERO : code);
        };
    }

    static boolean has(int flags, int wanted) {
        return (flags & wanted) != 0;
    }
}
