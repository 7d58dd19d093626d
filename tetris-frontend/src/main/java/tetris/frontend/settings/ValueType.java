package tetris.frontend.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import tetris.core.text.Line;
import tetris.core.text.Names;
import tetris.frontend.input.Key;
import tetris.frontend.text.Texts;

/** The values that a setting can have: how they are spelt in the file, shown, and stepped through. */
public sealed interface ValueType<T> {
    Optional<T> read(String text);

    String write(T value);

    /** Says what {@link #read} accepts. */
    String accepts();

    default String show(T value, Texts texts) {
        return write(value);
    }

    /** Returns the next value to the left (-1) or right (1). */
    default T step(T value, int direction) {
        return value;
    }

    /** One of a few values, each with a word. The text {@code value.WORD} shows it. */
    record Choice<T>(List<T> values, Function<T, String> word) implements ValueType<T> {
        @Override
        public Optional<T> read(String text) {
            String typed = Names.yesOrNo(text).map(yes -> yes ? "on" : "off").orElse(text.replace('_', '-'));
            return values.stream()
                    .filter(value -> write(value).equalsIgnoreCase(typed))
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
     * A whole number.
     *
     * @param stride how far a step goes; the file can hold any number between
     * @param unit shown after it, and accepted after it in the file
     * @param beyond a word for one more value past the most, or empty
     */
    record IntRange(int least, int most, int stride, String unit, String beyond) implements ValueType<Integer> {
        /** The value that {@link #beyond} names. */
        public static final int INFINITE = Integer.MAX_VALUE;

        public IntRange(int least, int most, int stride, String unit) {
            this(least, most, stride, unit, "");
        }

        @Override
        public Optional<Integer> read(String text) {
            String typed = text.toLowerCase(Locale.ROOT);
            String digits = (typed.endsWith(unit) ? typed.substring(0, typed.length() - unit.length()) : typed).strip();
            if (!beyond.isEmpty() && typed.equals(beyond)) {
                return Optional.of(INFINITE);
            }
            return Optional.of(digits)
                    .filter(number -> number.matches("\\d{1,9}"))
                    .map(Integer::valueOf)
                    .filter(number -> number >= least && number <= most);
        }

        @Override
        public String write(Integer value) {
            return value == INFINITE ? beyond : value.toString();
        }

        @Override
        public String accepts() {
            return "a whole number from " + least + " to " + most + (beyond.isEmpty() ? "" : ", or " + beyond);
        }

        @Override
        public String show(Integer value, Texts texts) {
            return value == INFINITE ? texts.get("value." + beyond) : (value + " " + unit).strip();
        }

        @Override
        public Integer step(Integer value, int direction) {
            int from = Math.min(value, most + 1);
            int next = direction > 0 ? (from / stride + 1) * stride : (from - 1) / stride * stride;
            if (!beyond.isEmpty() && (next > most || (value == least && direction < 0))) {
                return INFINITE;
            }
            return Math.max(least, Math.min(next, most));
        }
    }

    /** Any number of keys. */
    record Keys() implements ValueType<List<Key>> {
        @Override
        public Optional<List<Key>> read(String text) {
            List<Key> keys = new ArrayList<>();
            for (String word : text.equalsIgnoreCase("none") ? List.<String>of() : Line.words(text)) {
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
