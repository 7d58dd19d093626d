package tetris.cli;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.FumenPage.Flag;
import tetris.core.format.FumenPiece;
import tetris.core.text.Messages;
import tetris.core.text.Names;

/**
 * Reads the pages that {@link FumenJson} prints, of which only each {@code field} is needed. It streams, because a tree
 * of JSON can take fifty times the memory of its text.
 */
final class FumenJsonReader {
    private static final Pattern WHERE = Pattern.compile(" at line \\d+ column \\d+");
    private static final List<String> FLAGS =
            Arrays.stream(Flag.values()).map(Names::of).toList();

    /** Reads the value that comes next. */
    private interface Value<T> {
        T read() throws IOException;
    }

    private final JsonReader json;

    private FumenJsonReader(String text) {
        json = new JsonReader(new StringReader(text));
        json.setStrictness(Strictness.LENIENT);
    }

    /** Throws an {@link IllegalArgumentException} that names the page and the key that are wrong. */
    static Fumen read(String text) {
        try {
            return new FumenJsonReader(text).fumen();
        } catch (IOException malformed) {
            Matcher where = WHERE.matcher(String.valueOf(malformed.getMessage()));
            throw new IllegalArgumentException(
                    "the JSON is malformed" + (where.find() ? where.group() : ""), malformed);
        }
    }

    private Fumen fumen() throws IOException {
        Optional<List<FumenPage>> pages = Optional.empty();
        for (beginObject(); json.hasNext(); ) {
            if (json.nextName().equals("pages")) {
                pages = Optional.of(pages());
            } else {
                json.skipValue();
            }
        }
        json.endObject();
        expect(JsonToken.END_DOCUMENT, "nothing after the JSON");
        return new Fumen(required("pages", pages));
    }

    private List<FumenPage> pages() throws IOException {
        List<FumenPage> pages = new ArrayList<>();
        expect(JsonToken.BEGIN_ARRAY, "a list of pages");
        for (json.beginArray(); json.hasNext(); ) {
            pages.add(within("page " + (pages.size() + 1), this::page));
            Messages.checkLimit("a fumen", pages.size(), Fumen.MAX_PAGES, "pages");
        }
        json.endArray();
        return pages;
    }

    private FumenPage page() throws IOException {
        Optional<Board> field = Optional.empty();
        Optional<Board> garbage = Optional.empty();
        Optional<FumenPiece> piece = Optional.empty();
        Optional<String> comment = Optional.empty();
        Optional<Set<Flag>> flags = Optional.empty();
        for (beginObject(); json.hasNext(); ) {
            String key = json.nextName();
            switch (key) {
                case "field" -> field = value(key, this::field);
                case "garbage" -> garbage = value(key, () -> Fumen.parseBoard(string()));
                case "operation" -> piece = value(key, this::piece);
                case "comment" -> comment = value(key, this::string);
                case "flags" -> flags = value(key, this::flags);
                default -> throw unknown(key, List.of("field", "garbage", "operation", "comment", "flags"));
            }
        }
        json.endObject();
        return new FumenPage(
                required("field", field),
                garbage.orElse(Board.empty(Fumen.WIDTH)),
                piece,
                comment.orElse(""),
                flags.orElse(FumenPage.USUAL_FLAGS));
    }

    private Board field() throws IOException {
        StringBuilder rows = new StringBuilder();
        expect(JsonToken.BEGIN_ARRAY, "a list");
        for (json.beginArray(); json.hasNext(); ) {
            rows.append(string()).append('\n');
        }
        json.endArray();
        return Fumen.parseBoard(rows.toString());
    }

    private FumenPiece piece() throws IOException {
        Optional<Character> letter = Optional.empty();
        Optional<FumenPiece.Turn> turn = Optional.empty();
        Optional<Integer> x = Optional.empty();
        Optional<Integer> y = Optional.empty();
        for (beginObject(); json.hasNext(); ) {
            String key = json.nextName();
            switch (key) {
                case "type" -> letter = value(key, this::letter);
                case "rotation" -> turn = value(key, this::turn);
                case "x" -> x = value(key, this::coordinate);
                case "y" -> y = value(key, this::coordinate);
                case "cells" -> json.skipValue();
                default -> throw unknown(key, List.of("type", "rotation", "x", "y", "cells"));
            }
        }
        json.endObject();
        return new FumenPiece(required("type", letter), required("rotation", turn), required("x", x), required("y", y));
    }

    private Set<Flag> flags() throws IOException {
        Set<Flag> flags = EnumSet.copyOf(FumenPage.USUAL_FLAGS);
        for (beginObject(); json.hasNext(); ) {
            String key = json.nextName();
            Flag flag = Names.constant(Flag.class, key).orElseThrow(() -> unknown(key, FLAGS));
            if (value(key, this::isTrue).orElse(flags.contains(flag))) {
                flags.add(flag);
            } else {
                flags.remove(flag);
            }
        }
        json.endObject();
        return flags;
    }

    private char letter() throws IOException {
        return scalar(".", "a letter").toUpperCase(Locale.ROOT).charAt(0);
    }

    private FumenPiece.Turn turn() throws IOException {
        return Names.constant(FumenPiece.Turn.class, string())
                .orElseThrow(() -> expected("spawn, right, reverse or left"));
    }

    private int coordinate() throws IOException {
        return (int) Double.parseDouble(scalar("-?\\d{1,4}(\\.0+)?", "a whole number"));
    }

    /** Reads a string or a number that is spelt as a pattern says. */
    private String scalar(String pattern, String kind) throws IOException {
        String text = json.peek() == JsonToken.STRING || json.peek() == JsonToken.NUMBER ? json.nextString() : "";
        if (!text.matches(pattern)) {
            throw expected(kind);
        }
        return text;
    }

    private String string() throws IOException {
        expect(JsonToken.STRING, "text");
        return json.nextString();
    }

    private boolean isTrue() throws IOException {
        expect(JsonToken.BOOLEAN, "true or false");
        return json.nextBoolean();
    }

    private void beginObject() throws IOException {
        expect(JsonToken.BEGIN_OBJECT, "an object");
        json.beginObject();
    }

    private void expect(JsonToken token, String kind) throws IOException {
        if (json.peek() != token) {
            throw expected(kind);
        }
    }

    /** Reads a key's value, which is as good as missing if it is null. */
    private <T> Optional<T> value(String key, Value<T> value) throws IOException {
        if (json.peek() == JsonToken.NULL) {
            json.nextNull();
            return Optional.empty();
        }
        return Optional.of(within(key, value));
    }

    private static <T> T within(String place, Value<T> value) throws IOException {
        try {
            return value.read();
        } catch (IllegalArgumentException wrong) {
            throw new IllegalArgumentException(place + ": " + wrong.getMessage(), wrong);
        }
    }

    private static <T> T required(String key, Optional<T> value) {
        return value.orElseThrow(() -> new IllegalArgumentException("'" + key + "' is missing"));
    }

    private static IllegalArgumentException unknown(String key, List<String> keys) {
        return new IllegalArgumentException(Messages.unknown("key", key, keys));
    }

    private static IllegalArgumentException expected(String kind) {
        return new IllegalArgumentException("expected " + kind);
    }
}
