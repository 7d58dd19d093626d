package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.FumenPage.Flag;
import tetris.core.format.FumenPiece;
import tetris.core.text.Words;

/** A fumen's pages as {@code decode --json} prints them. Reading needs only each page's {@code field}. */
final class FumenJson {
    /** JSON allows these as they are, but a terminal may act on them, and UTF-8 cannot hold half a surrogate pair. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}]");

    private static final Pattern WHERE = Pattern.compile(" at line \\d+ column \\d+");
    private static final String EMPTY_ROW = "_".repeat(Fumen.WIDTH);
    private static final List<String> FLAGS =
            Arrays.stream(Flag.values()).map(Words::of).toList();

    private FumenJson() {}

    static void write(List<FumenPage> pages, PrintWriter out) {
        out.print("{\"pages\":[");
        for (int i = 0; i < pages.size(); i++) {
            out.print(i == 0 ? "" : ",");
            out.print(UNPRINTABLE.matcher(json(pages.get(i)).toString()).replaceAll(FumenJson::escaped));
        }
        out.println("]}");
    }

    private static String escaped(MatchResult character) {
        return Matcher.quoteReplacement(character
                .group()
                .chars()
                .mapToObj(unit -> "\\u" + HexFormat.of().toHexDigits((char) unit))
                .collect(Collectors.joining()));
    }

    private static JsonObject json(FumenPage page) {
        JsonObject json = new JsonObject();
        json.add("field", StateJson.strings(rows(page.field())));
        json.addProperty(
                "garbage",
                page.garbage().isEmpty() ? EMPTY_ROW : rows(page.garbage()).get(0));
        json.add("operation", page.piece().map(FumenJson::json).orElse(null));
        json.addProperty("comment", page.comment());
        JsonObject flags = new JsonObject();
        for (Flag flag : Flag.values()) {
            flags.addProperty(Words.of(flag), page.has(flag));
        }
        json.add("flags", flags);
        return json;
    }

    private static JsonObject json(FumenPiece piece) {
        JsonObject json = new JsonObject();
        json.addProperty("type", String.valueOf(piece.letter()));
        json.addProperty("rotation", Words.of(piece.turn()));
        json.addProperty("x", piece.x());
        json.addProperty("y", piece.y());
        json.add("cells", StateJson.cells(piece.cells()));
        return json;
    }

    private static List<String> rows(Board board) {
        return board.toString().replace('.', '_').lines().toList();
    }

    /** Throws an {@link IllegalArgumentException} that names the page and the key that are wrong. */
    static Fumen read(String text) {
        JsonElement json;
        try {
            json = JsonParser.parseString(text);
        } catch (JsonParseException malformed) {
            Matcher where = WHERE.matcher(String.valueOf(malformed.getMessage()));
            throw new IllegalArgumentException(
                    "the JSON is malformed" + (where.find() ? where.group() : ""), malformed);
        }
        List<FumenPage> pages = new ArrayList<>();
        for (JsonElement page : required(object(json), "pages", FumenJson::array)) {
            pages.add(within("page " + (pages.size() + 1), page, FumenJson::page));
        }
        return new Fumen(pages);
    }

    private static FumenPage page(JsonElement json) {
        JsonObject page = object(json, List.of("field", "garbage", "operation", "comment", "flags"));
        return new FumenPage(
                required(page, "field", FumenJson::field),
                optional(page, "garbage", row -> Fumen.parseBoard(string(row))).orElse(Board.empty(Fumen.WIDTH)),
                optional(page, "operation", FumenJson::piece),
                optional(page, "comment", FumenJson::string).orElse(""),
                optional(page, "flags", FumenJson::flags).orElseGet(() -> flags(new JsonObject())));
    }

    private static Board field(JsonElement rows) {
        return Fumen.parseBoard(
                array(rows).asList().stream().map(FumenJson::string).collect(Collectors.joining("\n")));
    }

    private static FumenPiece piece(JsonElement json) {
        JsonObject piece = object(json, List.of("type", "rotation", "x", "y", "cells"));
        return new FumenPiece(
                required(
                        piece,
                        "type",
                        type -> primitive(type, value -> value.getAsString().length() == 1, "a letter")
                                .getAsString()
                                .toUpperCase(Locale.ROOT)
                                .charAt(0)),
                required(
                        piece,
                        "rotation",
                        turn -> Words.constant(FumenPiece.Turn.class, string(turn))
                                .orElseThrow(() -> expected("spawn, right, reverse or left"))),
                required(piece, "x", FumenJson::coordinate),
                required(piece, "y", FumenJson::coordinate));
    }

    private static Set<Flag> flags(JsonElement json) {
        JsonObject given = object(json, FLAGS);
        Set<Flag> flags = EnumSet.allOf(Flag.class);
        flags.removeIf(flag ->
                !optional(given, Words.of(flag), FumenJson::isTrue).orElse(FumenPage.USUAL_FLAGS.contains(flag)));
        return flags;
    }

    private static <T> T required(JsonObject json, String key, Function<JsonElement, T> reader) {
        return optional(json, key, reader).orElseThrow(() -> new IllegalArgumentException("'" + key + "' is missing"));
    }

    private static <T> Optional<T> optional(JsonObject json, String key, Function<JsonElement, T> reader) {
        return Optional.ofNullable(json.get(key))
                .filter(value -> !value.isJsonNull())
                .map(value -> within(key, value, reader));
    }

    private static <T> T within(String place, JsonElement json, Function<JsonElement, T> reader) {
        try {
            return reader.apply(json);
        } catch (IllegalArgumentException wrong) {
            throw new IllegalArgumentException(place + ": " + wrong.getMessage(), wrong);
        }
    }

    private static JsonObject object(JsonElement json, List<String> keys) {
        for (String key : object(json).keySet()) {
            if (!keys.contains(key)) {
                throw new IllegalArgumentException(Words.unknown("key", key, keys));
            }
        }
        return object(json);
    }

    private static JsonObject object(JsonElement json) {
        if (json instanceof JsonObject object) {
            return object;
        }
        throw expected("an object");
    }

    private static JsonArray array(JsonElement json) {
        if (json instanceof JsonArray array) {
            return array;
        }
        throw expected("a list");
    }

    private static String string(JsonElement json) {
        return primitive(json, JsonPrimitive::isString, "text").getAsString();
    }

    private static boolean isTrue(JsonElement json) {
        return primitive(json, JsonPrimitive::isBoolean, "true or false").getAsBoolean();
    }

    private static int coordinate(JsonElement json) {
        return primitive(json, value -> value.getAsString().matches("-?\\d{1,4}(\\.0+)?"), "a whole number")
                .getAsBigDecimal()
                .intValue();
    }

    private static JsonPrimitive primitive(JsonElement json, Predicate<JsonPrimitive> accepted, String kind) {
        if (json instanceof JsonPrimitive value && accepted.test(value)) {
            return value;
        }
        throw expected(kind);
    }

    private static IllegalArgumentException expected(String kind) {
        return new IllegalArgumentException("expected " + kind);
    }
}
