package tetris.cli;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.FumenPage.Flag;
import tetris.core.format.FumenPiece;
import tetris.core.text.Messages;
import tetris.core.text.Names;

/**
 * Reads the pages that {@link FumenJson} prints, of which only each {@code field} is needed. It binds one page at a
 * time, because a tree of JSON can take fifty times the memory of its text.
 */
final class FumenJsonReader {
    private static final int MAX_PAGE_LENGTH = 100_000;
    private static final Gson GSON = new Gson();
    private static final Pattern POSITION = Pattern.compile(" at line \\d+ column \\d+");
    private static final Pattern PATH = Pattern.compile("path \\$\\.(\\S+)");

    /** In both records, Gson leaves a missing key null. */
    private record Page(
            List<String> field, String garbage, JsonElement operation, String comment, Map<String, Object> flags) {}

    private record Operation(String type, String rotation, Double x, Double y, JsonElement cells) {}

    /** Refuses to give out more than a page's worth of text, so that no single page can fill the memory. */
    private static final class PageLimit extends StringReader {
        private long remaining = Long.MAX_VALUE;

        PageLimit(String text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            remaining -= length;
            require(remaining >= 0, "a page can have at most " + MAX_PAGE_LENGTH + " characters of JSON");
            return super.read(buffer, offset, length);
        }
    }

    private FumenJsonReader() {}

    /** Throws an {@link IllegalArgumentException} that names the page and the key that are wrong. */
    static Fumen read(String text) {
        PageLimit limit = new PageLimit(text);
        try (JsonReader json = new JsonReader(limit)) {
            json.setStrictness(Strictness.LENIENT);
            require(json.peek() == JsonToken.BEGIN_OBJECT, "expected an object");
            Optional<List<FumenPage>> pages = Optional.empty();
            for (json.beginObject(); json.hasNext(); ) {
                if (json.nextName().equals("pages")) {
                    pages = Optional.of(pages(json, limit));
                } else {
                    json.skipValue();
                }
            }
            json.endObject();
            require(json.peek() == JsonToken.END_DOCUMENT, "expected nothing after the JSON");
            return new Fumen(pages.orElseThrow(() -> new IllegalArgumentException("'pages' is missing")));
        } catch (IOException | JsonParseException malformed) {
            Matcher position = POSITION.matcher(String.valueOf(malformed.getMessage()));
            throw new IllegalArgumentException(
                    "the JSON is malformed" + (position.find() ? position.group() : ""), malformed);
        }
    }

    private static List<FumenPage> pages(JsonReader json, PageLimit limit) throws IOException {
        List<FumenPage> pages = new ArrayList<>();
        require(json.peek() == JsonToken.BEGIN_ARRAY, "expected a list of pages");
        for (json.beginArray(); json.hasNext(); ) {
            Messages.checkLimit("a fumen", pages.size() + 1L, Fumen.MAX_PAGES, "pages");
            try {
                limit.remaining = MAX_PAGE_LENGTH;
                pages.add(page(bind(JsonParser.parseReader(json), Page.class)));
                limit.remaining = Long.MAX_VALUE;
            } catch (IllegalArgumentException wrong) {
                throw new IllegalArgumentException("page " + (pages.size() + 1) + ": " + wrong.getMessage(), wrong);
            }
        }
        json.endArray();
        return pages;
    }

    /** Gson would ignore a misspelt key, so the keys are checked first. */
    private static <T extends Record> T bind(JsonElement json, Class<T> type) {
        List<String> keys = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        require(json.isJsonObject(), "expected an object with the keys " + String.join(" ", keys));
        for (String key : json.getAsJsonObject().keySet()) {
            if (!keys.contains(key)) {
                throw new IllegalArgumentException(Messages.unknown("key", key, keys));
            }
        }
        try {
            return GSON.fromJson(json, type);
        } catch (JsonParseException | NumberFormatException wrongKind) {
            Matcher path = PATH.matcher(String.valueOf(wrongKind.getMessage()));
            String key = path.find() ? Messages.quoted(path.group(1)) : "one of " + String.join(" ", keys);
            throw new IllegalArgumentException(key + " has the wrong kind of value", wrongKind);
        }
    }

    private static FumenPage page(Page page) {
        require(page.field != null, "'field' is missing");
        return new FumenPage(
                Fumen.parseBoard(String.join("\n", page.field)),
                Fumen.parseBoard(Objects.requireNonNullElse(page.garbage, "")),
                Optional.ofNullable(page.operation)
                        .filter(json -> !json.isJsonNull())
                        .map(json -> piece(bind(json, Operation.class))),
                Objects.requireNonNullElse(page.comment, ""),
                flags(Objects.requireNonNullElse(page.flags, Map.of())));
    }

    private static FumenPiece piece(Operation piece) {
        require(piece.type != null && piece.type.length() == 1, "type: expected a letter");
        require(piece.x != null && piece.x == piece.x.shortValue(), "x: expected a whole number");
        require(piece.y != null && piece.y == piece.y.shortValue(), "y: expected a whole number");
        Optional<FumenPiece.Turn> turn = Names.constant(FumenPiece.Turn.class, String.valueOf(piece.rotation));
        require(turn.isPresent(), "rotation: expected spawn, right, reverse or left");
        char letter = Character.toUpperCase(piece.type.charAt(0));
        return new FumenPiece(letter, turn.orElseThrow(), piece.x.intValue(), piece.y.intValue());
    }

    private static Set<Flag> flags(Map<String, Object> given) {
        Set<Flag> flags = EnumSet.copyOf(FumenPage.USUAL_FLAGS);
        given.forEach((key, value) -> {
            Flag flag = Names.constant(Flag.class, key)
                    .orElseThrow(() -> new IllegalArgumentException(Messages.unknown(
                            "flag",
                            key,
                            Arrays.stream(Flag.values()).map(Names::of).toList())));
            require(value == null || value instanceof Boolean, "flags: " + key + ": expected true or false");
            if (Objects.equals(value, true)) {
                flags.add(flag);
            } else if (value != null) {
                flags.remove(flag);
            }
        });
        return flags;
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
