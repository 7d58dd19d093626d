package tetris.frontend.tbp;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import tetris.core.text.Messages;

/**
 * A message of the protocol, which is one line of JSON, or an object inside one. Reading a key that is missing or of
 * the wrong kind throws an {@link IllegalArgumentException} that names it.
 */
record Message(JsonObject json) {
    static final String PIECES = "IOTLJSZ";

    private static final int MAX_LINE = 1_000_000;

    static Message ofType(String type) {
        return new Message(new JsonObject()).with("type", type);
    }

    static Message of(String name, JsonElement value) {
        require(value.isJsonObject(), name, value, "a JSON object");
        return new Message(value.getAsJsonObject());
    }

    /** Reads the next line that is not blank, or nothing at the end of the stream. */
    static Optional<Message> read(Reader in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next >= 0 && (next != '\n' || line.isEmpty()); next = in.read()) {
            if (line.length() == MAX_LINE) {
                throw new IllegalArgumentException("message: longer than " + MAX_LINE + " characters");
            } else if (!line.isEmpty() || !Character.isWhitespace(next)) {
                line.append((char) next);
            }
        }
        return line.isEmpty() ? Optional.empty() : Optional.of(parse(line.toString()));
    }

    static char letter(String name, JsonElement value) {
        String text = text(value);
        require(text.length() == 1 && PIECES.contains(text), name, value, "one of " + PIECES);
        return text.charAt(0);
    }

    static List<JsonElement> list(String name, JsonElement value) {
        require(value.isJsonArray(), name, value, "a list");
        return value.getAsJsonArray().asList();
    }

    Message with(String key, JsonElement value) {
        JsonObject copy = json.deepCopy();
        copy.add(key, value);
        return new Message(copy);
    }

    Message with(String key, String value) {
        return with(key, new JsonPrimitive(value));
    }

    String type() {
        return text("type");
    }

    JsonElement get(String key) {
        return json.has(key) ? json.get(key) : JsonNull.INSTANCE;
    }

    /** Returns a key's text, which is empty if it has none. */
    String text(String key) {
        return text(get(key));
    }

    Message object(String key) {
        return of(key, get(key));
    }

    List<JsonElement> list(String key) {
        return list(key, get(key));
    }

    /** Returns the letters of a key's list of pieces. */
    String letters(String key) {
        StringBuilder letters = new StringBuilder();
        list(key).forEach(piece -> letters.append(letter(key, piece)));
        return letters.toString();
    }

    int number(String key) {
        require(text(key).matches("-?\\d{1,9}"), key, get(key), "a whole number");
        return Integer.parseInt(text(key));
    }

    /** Returns the index of a key's word. */
    int choice(String key, List<String> words) {
        require(words.contains(text(key)), key, get(key), "one of: " + String.join(" ", words));
        return words.indexOf(text(key));
    }

    String line() {
        return json + "\n";
    }

    private static Message parse(String line) {
        try {
            JsonElement value = JsonParser.parseString(line);
            if (value.isJsonObject()) {
                return new Message(value.getAsJsonObject());
            }
        } catch (JsonParseException malformed) {
            // The line itself tells more than the parser's position in it.
        }
        throw new IllegalArgumentException(Messages.refusal("message", line, "a JSON object"));
    }

    private static String text(JsonElement value) {
        return value.isJsonPrimitive() ? value.getAsString() : "";
    }

    private static void require(boolean holds, String name, JsonElement value, String expected) {
        if (!holds && value.isJsonNull()) {
            throw new IllegalArgumentException(name + ": missing or null; expected " + expected);
        } else if (!holds) {
            String found = value.isJsonArray() ? "[...]" : value.isJsonObject() ? "{...}" : text(value);
            throw new IllegalArgumentException(Messages.refusal(name, found, expected));
        }
    }
}
