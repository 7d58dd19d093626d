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
    /** Asks for every key with its releases, its US place and its text, and then whether the terminal agreed. */
    static final String KITTY_ON = "\033[>31u\033[?u";

    static final String KITTY_OFF = "\033[<u";

    private static final int REPORTS_RELEASES = 2;
    private static final int RELEASE = 3;

    private static final int SHIFT = 1;
    private static final int ALT = 2;
    private static final int CTRL = 4;
    private static final int SUPER = 8;

    /** The protocol numbers the keypad's keys from here, in the order of {@link #KEYPAD}. */
    private static final int KEYPAD_START = 57399;

    private static final List<String> KEYPAD =
            List.of("0 1 2 3 4 5 6 7 8 9 . / * - + Enter = , Left Right Up Down PageUp PageDown Home End Insert Delete"
                    .split(" ", -1));

    /** The keys in the same order as they are with Num Lock on, so that a binding does not depend on that. */
    private static final List<String> KEYPAD_WITH_NUM_LOCK =
            List.of("0 1 2 3 4 5 6 7 8 9 . / * - + Enter = , 4 6 8 2 9 3 7 1 0 .".split(" ", -1));

    /** The code of the right Shift. The right-hand modifiers come after all the left-hand ones. */
    private static final int RIGHT_SHIFT = 57447;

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

    /** Returns a character as text, or nothing if it is a control code. */
    static String text(int character) {
        return Key.isTyped(character) ? Character.toString(character) : "";
    }

    /** Returns whether the parameters of a kitty key event are those of Ctrl-C. */
    static boolean isCtrlC(String parameters) {
        Parameters numbers = new Parameters(parameters);
        int code = numbers.get(0, 0, 0);
        return has(modifiers(numbers), CTRL) && (code == 'c' || numbers.get(0, 2, code) == 'c');
    }

    /** Takes a sequence that began with {@code ESC O} if it is SS3, and otherwise with {@code ESC [}. */
    void accept(String parameters, char last, boolean ss3) {
        if (parameters.startsWith("?") && last == 'u') {
            releases = has(new Parameters(parameters.substring(1)).get(0, 0, 0), REPORTS_RELEASES);
            if (releases) {
                // Any release tells the kit that bindings to modifiers work here, before the first key is struck.
                listener.gesture(new Gesture.Release(Key.SHIFT));
            }
        } else if (parameters.isEmpty() && last == 'O' && !ss3) {
            listener.gesture(new Gesture.Away());
        } else if (ss3 && last == 'M') {
            listener.gesture(new Gesture.Tap(Key.ENTER));
        } else if (parameters.equals("[") && last >= 'A' && last <= 'E') {
            // The Linux console's F1 to F5.
            listener.gesture(new Gesture.Tap(Key.function(last - 'A' + 1)));
        } else if (parameters.isEmpty() || (Character.isDigit(parameters.charAt(0)) && last != 'c')) {
            key(new Parameters(parameters), last, ss3);
        }
    }

    /** Kitty's full form is {@code code : shifted code : US place ; modifiers + 1 : event ; text u}. */
    private void key(Parameters numbers, char last, boolean ss3) {
        int code = numbers.get(0, 0, 1);
        int event = numbers.get(1, 1, 0);
        releases |= event != 0;
        Optional<Key> found = last == 'u' ? coded(code) : last == '~' ? numbered(code) : lettered(last);
        if (event == RELEASE) {
            found.map(key -> new Gesture.Release(last == 'u' ? exact(code, key) : key))
                    .ifPresent(listener::gesture);
        } else if (found.isEmpty()) {
            // An input method's text belongs to no key.
            reportedText(numbers)
                    .codePoints()
                    .forEach(character -> listener.gesture(new Gesture.Tap(Key.of(character), text(character))));
        } else if (last == 'u') {
            Key place = coded(numbers.get(0, 2, code)).orElse(found.get());
            press(
                    new Gesture.Press(found.get(), place, typedText(numbers, found.get()))
                            .withExact(exact(code, found.get())),
                    numbers);
        } else if (releases && !ss3) {
            press(new Gesture.Press(found.get()), numbers);
        } else {
            listener.gesture(new Gesture.Tap(found.get()));
        }
    }

    private void press(Gesture.Press press, Parameters numbers) {
        int held = modifiers(numbers);
        // A Mac's Option key counts as Alt, and yet types characters such as # and [.
        boolean alt = has(held, ALT) && reportedText(numbers).isEmpty();
        if (!new Modifiers(has(held, CTRL), alt, has(held, SUPER)).takeAsShortcut(press, listener)) {
            listener.gesture(releases ? press : new Gesture.Tap(press.key(), press.text()));
        }
    }

    private static int modifiers(Parameters numbers) {
        return Math.max(0, numbers.get(1, 0, 1) - 1);
    }

    private static String reportedText(Parameters numbers) {
        StringBuilder text = new StringBuilder();
        for (int part = 0; numbers.get(2, part, 0) > 0; part++) {
            text.append(text(numbers.get(2, part, 0)));
        }
        return text.toString();
    }

    /** Not every terminal that has the protocol reports text, so the key's codes stand in for it. */
    private static String typedText(Parameters numbers, Key key) {
        int code = numbers.get(0, 0, 0);
        String coded = text(has(modifiers(numbers), SHIFT) ? numbers.get(0, 1, code) : code);
        String reported = reportedText(numbers);
        return !reported.isEmpty() ? reported : coded.isEmpty() ? key.text() : coded;
    }

    private static Optional<Key> lettered(char letter) {
        return switch (letter) {
            // rxvt sends a lower-case final letter for an arrow with Shift.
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

    /** A kitty key code is the key's unshifted character, or a private-use code for the keypad and the modifiers. */
    private static Optional<Key> coded(int code) {
        if (isKeypad(code)) {
            return Key.named(KEYPAD.get(code - KEYPAD_START));
        }
        return switch (code) {
            case 57441, 57447 -> Optional.of(Key.SHIFT);
            case 57442, 57448 -> Optional.of(Key.CONTROL);
            case 57443, 57449 -> Optional.of(Key.ALT);
            default -> typed(code);
        };
    }

    private static Key exact(int code, Key key) {
        if (isKeypad(code)) {
            return new Key(KEYPAD_WITH_NUM_LOCK.get(code - KEYPAD_START)).onKeypad();
        }
        return !key.isModifier() ? key : code >= RIGHT_SHIFT ? key.onRight() : key.onLeft();
    }

    private static boolean isKeypad(int code) {
        return code >= KEYPAD_START && code < KEYPAD_START + KEYPAD.size();
    }

    static boolean has(int flags, int wanted) {
        return (flags & wanted) != 0;
    }
}
