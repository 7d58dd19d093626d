package tetris.core.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tetris.core.Input;
import tetris.core.rules.Button;
import tetris.core.rules.TickRate;
import tetris.core.text.Line;
import tetris.core.text.Messages;

/**
 * Inputs as people type them. {@code left right cw ccw 180 soft hard hold} are taps; {@code press:left} and
 * {@code release:left} press and release; {@code slide:left}, {@code slide:right} and {@code slide:soft} go as far as
 * they can; {@code wait:500ms}, {@code wait:2s} and {@code wait:3f} let time pass; {@code garbage:4} queues an attack,
 * {@code garbage:4@3} one with its holes in column 3, and {@code garbage:3@0,0,7} one with a hole given for each row.
 * Letter case does not matter.
 */
public final class InputWords {
    /** The maximum length of the text that {@link #parse} reads: about four million inputs. */
    public static final int MAX_LENGTH = 20_000_000;

    private static final long MAX_WAIT_SECONDS = 366L * 24 * 60 * 60;

    private InputWords() {}

    /**
     * Reads words that white space separates. Waits are rounded to the nearest tick.
     *
     * @throws IllegalArgumentException naming the word that is wrong, and its line if there are several
     */
    public static List<Input> parse(String text, TickRate rate) {
        Messages.checkLimit("a list of inputs", text.length(), MAX_LENGTH, "characters");
        List<Input> inputs = new ArrayList<>();
        InputCache cache = new InputCache(word -> read(word, rate));
        Line.stream(text).forEach(line -> {
            try {
                Line.forEachWord(line.text(), word -> inputs.add(cache.read(word)));
            } catch (IllegalArgumentException wrong) {
                boolean several = Line.stream(text).limit(2).count() > 1;
                throw several ? line.mistake(String.valueOf(wrong.getMessage())) : wrong;
            }
        });
        return Collections.unmodifiableList(inputs);
    }

    private static Input read(String word, TickRate rate) {
        int colon = word.indexOf(':');
        String value = word.substring(colon + 1);
        return switch (word.substring(0, colon + 1).toLowerCase(Locale.ROOT)) {
            case "" -> Input.tap(button(word, value));
            case "press:" -> Input.press(button(word, value));
            case "release:" -> Input.release(button(word, value));
            case "slide:" -> Input.slide(button(word, value));
            case "wait:" -> Input.ticks(ticks(word, value, rate));
            case "garbage:" -> garbage(word, value);
            default -> throw unknown(word);
        };
    }

    private static Button button(String word, String name) {
        return Button.named(name).orElseThrow(() -> unknown(word));
    }

    private static long ticks(String word, String time, TickRate rate) {
        String expected = "a time such as wait:500ms or wait:3f, of at most a year";
        long ticks;
        try {
            ticks = rate.ticks(time);
        } catch (IllegalArgumentException noTime) {
            throw new IllegalArgumentException(Messages.refusal("input", word, expected), noTime);
        }
        if (ticks > MAX_WAIT_SECONDS * rate.perSecond()) {
            throw new IllegalArgumentException(Messages.refusal("input", word, expected));
        }
        return ticks;
    }

    /** Reads what follows the colon of a garbage word. */
    static Input.Garbage garbage(String word, String attack) {
        if (!attack.matches("\\d{1,3}(@.*)?")) {
            throw new IllegalArgumentException(Messages.refusal("input", word, "0 to 999 rows, such as garbage:4"));
        }
        try {
            return GarbageText.parse(attack);
        } catch (IllegalArgumentException badHoles) {
            String expected = "one column for all the holes or one for each row, such as garbage:4@3 or garbage:2@0,7";
            throw new IllegalArgumentException(Messages.refusal("input", word, expected), badHoles);
        }
    }

    private static IllegalArgumentException unknown(String word) {
        Set<String> known = new LinkedHashSet<>();
        // A word without a colon was meant as a tap.
        for (String kind : word.contains(":") ? List.of("press:", "release:") : List.of("")) {
            for (Button button : Button.values()) {
                known.add(kind + button.word());
            }
        }
        known.addAll(List.of(
                "press:left",
                "release:left",
                "slide:left",
                "slide:right",
                "slide:soft",
                "wait:500ms",
                "wait:3f",
                "garbage:4"));
        return new IllegalArgumentException(Messages.unknown("input", word, known));
    }
}
