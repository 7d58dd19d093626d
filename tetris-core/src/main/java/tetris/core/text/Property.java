package tetris.core.text;

import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/**
 * A {@code key = value} line in the syntax of {@link Properties}.
 *
 * @param key in lower case
 * @param value without the spaces around it
 * @param line the line that it was read from
 */
public record Property(String key, String value, Line line) {
    /**
     * Reads a file with one key to a line, and returns its properties by key, in the file's order.
     *
     * @throws IllegalArgumentException if a line is malformed, or a key is given two different values
     */
    public static Map<String, Property> read(String file) {
        return read(Line.of(file));
    }

    /** Reads part of a file as {@link #read(String)} does. */
    public static Map<String, Property> read(List<Line> lines) {
        Map<String, Property> all = new LinkedHashMap<>();
        for (Line line : lines) {
            for (Map.Entry<Object, Object> entry : load(line).entrySet()) {
                String key = entry.getKey().toString().toLowerCase(Locale.ROOT);
                Property property =
                        new Property(key, entry.getValue().toString().strip(), line);
                Property earlier = all.putIfAbsent(key, property);
                if (earlier != null && !earlier.value.equals(property.value)) {
                    throw line.mistake(Messages.quoted(key) + " is already set on line " + earlier.line.number());
                }
            }
        }
        return all;
    }

    /** Returns the line that {@link #read} takes for this key and value, with its line end. */
    public static String write(String key, String value) {
        String escaped = value.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
        return (key + " = " + escaped).strip() + "\n";
    }

    /** Returns the error for a value that is not accepted. */
    public IllegalArgumentException refused(String expected) {
        return line.mistake(Messages.refusal(key, value, expected));
    }

    // One line at a time, because Properties forgets line numbers and hides repeated keys.
    private static Properties load(Line line) {
        Properties one = new Properties();
        try {
            one.load(new StringReader(line.text()));
        } catch (IOException | IllegalArgumentException malformed) {
            throw line.mistake("\\u must be followed by four hexadecimal digits");
        }
        // Properties takes a final backslash for a continuation, and would silently drop it here.
        if (!one.isEmpty() && line.text().replace("\\\\", "").endsWith("\\")) {
            throw line.mistake("a value cannot go on to the next line; for a backslash, write \\\\");
        }
        return one;
    }
}
