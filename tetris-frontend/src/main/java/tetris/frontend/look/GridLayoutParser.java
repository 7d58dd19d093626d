package tetris.frontend.look;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import tetris.core.text.Line;
import tetris.frontend.look.GridLayout.Area;
import tetris.frontend.look.GridLayout.Text;

/**
 * Reads one screen of a look file. {@code defaults.properties} explains the format.
 *
 * @param keys the screen's keys without their common prefix, sorted, and their values
 */
record GridLayoutParser(Map<String, String> keys) {
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");

    /** A key's value: some numbers, then perhaps a colour and {@code bold}, then any strings in quotes. */
    private record Value(List<String> words, List<String> strings) {
        static Value parse(String text) {
            return new Value(
                    Line.words(text.split("\"", -1)[0]),
                    QUOTED.matcher(text).results().map(match -> match.group(1)).toList());
        }

        int number(int index) {
            return Integer.parseInt(words.get(index));
        }

        Area area() {
            return new Area(number(0), number(1), number(2), number(3));
        }

        Ink ink() {
            Ink ink = Ink.PLAIN;
            for (String word : words) {
                if (word.equals("bold")) {
                    ink = ink.with(Ink.Weight.BOLD);
                } else if (!Character.isDigit(word.charAt(0))) {
                    ink = new Ink(Colour.parse(word), Colour.PLAIN, ink.weight());
                }
            }
            return ink;
        }

        /** Returns lines one under another from this value's position, in its ink. */
        List<Text> place(List<String> lines) {
            List<Text> texts = new ArrayList<>();
            for (String line : lines) {
                texts.add(new Text(number(0), number(1) + texts.size(), ink(), line));
            }
            return texts;
        }
    }

    GridLayout parse() {
        Value size = Value.parse(Objects.requireNonNull(keys.get("size"), "size"));
        List<Text> texts = new ArrayList<>();
        family("fill.").forEach(fill -> texts.addAll(fill.place(filled(fill))));
        family("box.").forEach(box -> texts.addAll(box.place(boxed(box))));
        family("text.").forEach(text -> texts.addAll(text.place(text.strings())));
        return new GridLayout(
                size.number(0),
                size.number(1),
                area("essential").orElse(new Area(0, 0, size.number(0), size.number(1))),
                area("field"),
                area("next"),
                area("notes"),
                Value.parse(keys.getOrDefault("notes", "")).ink(),
                List.copyOf(texts),
                family("choice.").stream()
                        .flatMap(choice -> choice.place(choice.strings()).stream())
                        .toList());
    }

    private Optional<Area> area(String key) {
        return Optional.ofNullable(keys.get(key)).map(text -> Value.parse(text).area());
    }

    private List<Value> family(String prefix) {
        return keys.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(prefix))
                .map(entry -> Value.parse(entry.getValue()))
                .toList();
    }

    private static List<String> filled(Value fill) {
        Area area = fill.area();
        return Collections.nCopies(
                area.rows(), fill.strings().get(0).repeat(area.columns()).substring(0, area.columns()));
    }

    private static List<String> boxed(Value box) {
        Area area = box.area();
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < area.rows(); row++) {
            String pattern = box.strings().get(row == 0 ? 0 : row < area.rows() - 1 ? 1 : 2);
            int side = pattern.length() / 2;
            lines.add(pattern.substring(0, side)
                    + pattern.substring(side, side + 1).repeat(area.columns() - 2 * side)
                    + pattern.substring(side + 1));
        }
        return lines;
    }
}
