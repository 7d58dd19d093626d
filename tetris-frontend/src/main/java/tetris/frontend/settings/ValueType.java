package tetris.frontend.settings;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tetris.core.Handling;
import tetris.core.text.Line;
import tetris.core.text.Names;
import tetris.core.text.SafeText;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.text.Language;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;

/** The values that a setting can have: how they are spelt in the file, shown, and stepped through. */
public sealed interface ValueType<T> {
    Optional<T> read(String text);

    String write(T value);

    /** Describes what {@link #read} accepts, for error messages and the comments of a new file. */
    String accepts();

    default String show(T value, Texts texts) {
        return write(value);
    }

    /** Returns a value as {@link #show} does, for where there is little room. */
    default String showBriefly(T value, Texts texts) {
        return show(value, texts);
    }

    /** Says what can be typed for a value. */
    default String prompt(Texts texts) {
        return accepts();
    }

    /** Returns whether a value is a single word or number, so that the file may have a comment after it. */
    default boolean isOneWord() {
        return this instanceof Choice || this instanceof IntRange;
    }

    /** Returns the next value to the left (-1) or right (1). */
    default T step(T value, int direction) {
        return value;
    }

    /** One of a few values. The file spells each as a word, and screens show the text {@code value.WORD}. */
    record Choice<T>(List<T> values, Function<T, String> word) implements ValueType<T> {
        @Override
        public Optional<T> read(String text) {
            List<String> meanings = new ArrayList<>(List.of(text));
            meanings.add(
                    switch (text.toLowerCase(Locale.ROOT)) {
                        case "1", "y", "enabled" -> "on";
                        case "0", "n", "disabled", "none" -> "off";
                        case "automatic", "system", "default" -> Setting.AUTO;
                        default -> text;
                    });
            Names.yesOrNo(text).ifPresent(yes -> meanings.add(yes ? "on" : "off"));
            Language.of(text).ifPresent(language -> meanings.add(language.tag()));
            return meanings.stream()
                    .flatMap(meaning -> values.stream().filter(value -> Names.isSpellingOf(write(value), meaning)))
                    .findFirst();
        }

        @Override
        public String write(T value) {
            return word.apply(value);
        }

        @Override
        public String accepts() {
            return "one of: " + values.stream().map(word).collect(Collectors.joining(" "));
        }

        @Override
        public String show(T value, Texts texts) {
            return texts.get("value." + write(value));
        }

        @Override
        public T step(T value, int direction) {
            return values.get(Math.floorMod(values.indexOf(value) + direction, values.size()));
        }
    }

    /**
     * A whole number from {@code min} to {@code max}.
     *
     * @param stride how far one step in a menu goes; the file can hold any number in between
     * @param unit shown after the number, and accepted after it in the file
     * @param infiniteWord the word for {@link #INFINITE}, or empty if that is not allowed
     */
    record IntRange(int min, int max, int stride, String unit, String infiniteWord) implements ValueType<Integer> {
        /** One more value after {@code max}, such as an instant soft drop. */
        public static final int INFINITE = Integer.MAX_VALUE;

        private static final List<String> INFINITY = List.of("inf", "infinite", "infinity", "∞");
        private static final Pattern NUMBER = Pattern.compile("\\+?(\\d{1,9}(?:[.,]\\d{1,20})?) *(\\D*)");

        /**
         * How far a typed number may be rounded, as a share of it. 16.7 is plainly 17, but a volume of 0.5 or a
         * countdown of 1.5 was meant in some other unit.
         */
        private static final double MAX_ROUNDING = 0.05;

        /** Players of other games know their handling in frames of a sixtieth of a second. */
        private static final double FRAME_MILLIS = 1000.0 / 60;

        public IntRange(int min, int max, int stride, String unit) {
            this(min, max, stride, unit, "");
        }

        @Override
        public Optional<Integer> read(String text) {
            String typed = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
            if (!infiniteWord.isEmpty() && (typed.equals(infiniteWord) || INFINITY.contains(typed))) {
                return Optional.of(INFINITE);
            }
            Matcher number = NUMBER.matcher(typed);
            if (!number.matches() || mayBeThousands(number.group(1))) {
                return Optional.empty();
            }
            double exact = Double.parseDouble(number.group(1).replace(',', '.')) * scale(number.group(2));
            long rounded = Math.round(exact);
            return Math.abs(rounded - exact) <= MAX_ROUNDING * exact && rounded >= min && rounded <= max
                    ? Optional.of((int) rounded)
                    : Optional.empty();
        }

        /** 1,000 and 1.000 are one in some countries and a thousand in others. */
        private boolean mayBeThousands(String number) {
            return number.matches("[1-9]\\d*[.,]\\d{3}") && Long.parseLong(number.replaceAll("[.,]", "")) <= max;
        }

        /** Returns how many of this range's unit make one of the typed unit, or NaN if they do not convert. */
        private double scale(String typedUnit) {
            if (typedUnit.isEmpty() || typedUnit.equals(unit)) {
                return 1;
            }
            return switch (typedUnit + " to " + unit) {
                case "s to ms", "sec to ms", "seconds to ms" -> 1000;
                case "f to ms", "frame to ms", "frames to ms" -> FRAME_MILLIS;
                case "× to x" -> 1;
                default -> Double.NaN;
            };
        }

        @Override
        public String write(Integer value) {
            return value == INFINITE ? infiniteWord : value.toString();
        }

        @Override
        public String accepts() {
            return "a whole number from " + min + " to " + max + (infiniteWord.isEmpty() ? "" : ", or " + infiniteWord);
        }

        @Override
        public String show(Integer value, Texts texts) {
            if (value == INFINITE) {
                return texts.get("value." + infiniteWord);
            }
            return isHandlingTime() ? texts.get("value.frames", value, frames(value)) : (value + " " + unit).strip();
        }

        @Override
        public String showBriefly(Integer value, Texts texts) {
            return isHandlingTime() ? value + "ms " + frames(value) + "f" : show(value, texts);
        }

        @Override
        public String prompt(Texts texts) {
            if (isHandlingTime()) {
                return texts.get("number.time", min, max);
            }
            return infiniteWord.isEmpty()
                    ? texts.get("number.range", min, max)
                    : texts.get("number.infinite", min, max);
        }

        private boolean isHandlingTime() {
            return unit.equals("ms") && max <= Handling.MAX_MILLIS;
        }

        private static String frames(int millis) {
            return Numbers.ratio(millis, FRAME_MILLIS, 1);
        }

        @Override
        public Integer step(Integer value, int direction) {
            int from = Math.min(value, max + 1);
            int next = direction > 0 ? (from / stride + 1) * stride : (from - 1) / stride * stride;
            if (!infiniteWord.isEmpty() && (next > max || (value == min && direction < 0))) {
                return INFINITE;
            }
            return Math.max(min, Math.min(next, max));
        }
    }

    /** Any number of keys. */
    record Keys() implements ValueType<List<Key>> {
        @Override
        public Optional<List<Key>> read(String text) {
            List<Key> keys = new ArrayList<>();
            // The manual writes "↑ or X", and a few keys have names of two words, such as Page Up.
            String joined = text.replaceAll("(?i)\\s+or\\s+", " ")
                    .replaceAll("(?i)\\b(page|numpad|num)\\s+(?=\\S)", "$1")
                    .replaceAll("(?i)\\s+(?=(arrow|bar)\\b)", "");
            for (String word : text.equalsIgnoreCase("none") ? List.<String>of() : Line.words(joined)) {
                // A comma is a key by itself, and a separator after another.
                for (String name : word.equals(",") ? List.of(word) : Line.words(word.replace(',', ' '))) {
                    Optional<Key> key = Key.named(name);
                    if (key.isEmpty()) {
                        return Optional.empty();
                    }
                    keys.add(key.get());
                }
            }
            return Optional.of(keys.stream().distinct().toList());
        }

        @Override
        public String write(List<Key> keys) {
            return keys.stream().map(Key::name).collect(Collectors.joining(" "));
        }

        @Override
        public String accepts() {
            return "keys with spaces between, such as: Left X Space Enter Esc Tab F1";
        }
    }

    /** Any number of a gamepad's buttons, other than the one that always pauses. */
    record Buttons() implements ValueType<List<PadButton>> {
        @Override
        public Optional<List<PadButton>> read(String text) {
            List<String> words = text.equalsIgnoreCase("none") ? List.of() : Line.words(text.replace(',', ' '));
            List<PadButton> buttons = words.stream()
                    .flatMap(word -> bindable().filter(button -> button.name().equalsIgnoreCase(word)))
                    .toList();
            return Optional.of(buttons.stream().distinct().toList()).filter(read -> buttons.size() == words.size());
        }

        @Override
        public String write(List<PadButton> buttons) {
            return buttons.stream().map(Names::of).collect(Collectors.joining(" "));
        }

        @Override
        public String accepts() {
            return "buttons with spaces between, from: " + write(bindable().toList());
        }

        private static Stream<PadButton> bindable() {
            return Stream.of(PadButton.values()).filter(button -> button != Keymap.PAUSE_BUTTON);
        }
    }

    /** One short line of printable text. */
    record Name(int maxLength) implements ValueType<String> {
        @Override
        public Optional<String> read(String text) {
            return Optional.of(SafeText.oneLine(text))
                    .filter(name -> name.codePointCount(0, name.length()) <= maxLength);
        }

        @Override
        public String write(String value) {
            return value;
        }

        @Override
        public String accepts() {
            return "a name of up to " + maxLength + " characters";
        }
    }

    /** Any text. */
    record Text() implements ValueType<String> {
        @Override
        public Optional<String> read(String text) {
            return Optional.of(text);
        }

        @Override
        public String write(String value) {
            return value;
        }

        @Override
        public String accepts() {
            return "any text";
        }
    }
}
