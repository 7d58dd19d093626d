package tetris.frontend.tetrio;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tetris.core.rules.Button;
import tetris.core.text.Messages;
import tetris.frontend.tetrio.TetrioFile.Event;
import tetris.frontend.tetrio.TetrioFile.Game;

/** Reads TETR.IO's JSON as a stream, keeping only what a {@link TetrioFile} has. The keys may come in any order. */
final class TetrioReader {
    private static final int MAX_ROUNDS = 99;
    private static final int MAX_PLAYERS = 100;
    private static final int MAX_OPTIONS = 500;
    private static final int MAX_NAME = 100;

    private static final Map<String, Button> BUTTONS = Map.of(
            "moveLeft", Button.LEFT,
            "moveRight", Button.RIGHT,
            "softDrop", Button.SOFT_DROP,
            "hardDrop", Button.HARD_DROP,
            "hold", Button.HOLD,
            "rotateCW", Button.CW,
            "rotateCCW", Button.CCW,
            "rotate180", Button.HALF_TURN);

    /** Reads or skips the value of a key. */
    private interface ValueReader {
        void read(String key) throws IOException;
    }

    private interface ItemReader {
        void read() throws IOException;
    }

    private final JsonReader json;
    private final List<List<Game>> rounds = new ArrayList<>();
    private Instant date = Instant.EPOCH;

    private TetrioReader(String text) {
        json = new JsonReader(new StringReader(text));
        json.setStrictness(Strictness.STRICT);
    }

    /** Throws an {@link IllegalArgumentException} that says where the text is not such a file. */
    static TetrioFile read(String text) {
        TetrioReader reader = new TetrioReader(text);
        try {
            return reader.file();
        } catch (IOException | IllegalStateException | NumberFormatException e) {
            if (e instanceof EOFException || !text.stripTrailing().endsWith("}")) {
                throw new IllegalArgumentException("the TETR.IO replay is cut short", e);
            }
            throw new IllegalArgumentException(
                    "not a TETR.IO replay: it cannot be read at " + Messages.quoted(reader.json.getPath()), e);
        }
    }

    private TetrioFile file() throws IOException {
        GameDraft solo = new GameDraft();
        object(key -> {
            switch (key) {
                case "ts" -> date = date(text());
                // A solo game's player is named only in the list of users.
                case "users" -> array(() -> solo.player = player().player());
                case "replay" -> object(inner -> matchOrSolo(inner, solo));
                case "data" ->
                    throw new IllegalArgumentException(
                            "not a TETR.IO replay, or one in the layout of its early versions, which cannot be read");
                default -> json.skipValue();
            }
        });
        if (json.peek() != JsonToken.END_DOCUMENT) {
            throw new IllegalStateException();
        }
        if (rounds.isEmpty() && solo.options.isEmpty()) {
            throw new IllegalArgumentException("not a TETR.IO replay: it has no game");
        }
        return new TetrioFile(date, rounds.isEmpty() ? List.of(List.of(solo.game())) : rounds);
    }

    private void matchOrSolo(String key, GameDraft solo) throws IOException {
        if (key.equals("rounds")) {
            array(this::round);
        } else {
            gamePart(key, solo);
        }
    }

    private void round() throws IOException {
        List<Game> round = new ArrayList<>();
        array(() -> {
            round.add(player());
            Messages.checkLimit("a TETR.IO round", round.size(), MAX_PLAYERS, "players");
        });
        rounds.add(round);
        Messages.checkLimit("a TETR.IO replay", rounds.size(), MAX_ROUNDS, "rounds");
    }

    private Game player() throws IOException {
        GameDraft game = new GameDraft();
        object(key -> {
            switch (key) {
                case "username" -> game.player = text();
                case "alive" -> game.alive = json.nextBoolean();
                case "replay" -> object(inner -> gamePart(inner, game));
                default -> json.skipValue();
            }
        });
        return game.game();
    }

    private void gamePart(String key, GameDraft game) throws IOException {
        switch (key) {
            case "frames" -> game.frames = json.nextInt();
            case "options" -> flatten("", game.options);
            case "results" -> flatten("", game.totals);
            case "events" -> array(() -> event().addTo(game.events));
            default -> json.skipValue();
        }
    }

    /** Reads an object's values as text, under names such as {@code stats.garbage.sent}. */
    private void flatten(String prefix, Map<String, String> values) throws IOException {
        object(key -> {
            String name = prefix + key;
            Messages.checkLimit("a TETR.IO option's name", name.length(), MAX_NAME, "characters");
            if (json.peek() == JsonToken.BEGIN_OBJECT) {
                flatten(name + ".", values);
            } else {
                values.put(name, text());
                Messages.checkLimit("a TETR.IO game", values.size(), MAX_OPTIONS, "options");
            }
        });
    }

    private EventDraft event() throws IOException {
        EventDraft event = new EventDraft();
        object(key -> {
            switch (key) {
                case "frame" -> event.frame = json.nextInt();
                case "type" -> event.type = json.nextString();
                case "data" -> objectOrSkip(inner -> eventData(inner, event));
                default -> json.skipValue();
            }
        });
        return event;
    }

    private void eventData(String key, EventDraft event) throws IOException {
        switch (key) {
            case "key" -> event.key = text();
            case "subframe" -> event.subframe = json.nextDouble();
            case "hoisted" -> event.hoisted = json.nextBoolean();
            case "type" -> event.message = text();
            case "data" -> objectOrSkip(inner -> attackData(inner, event));
            default -> json.skipValue();
        }
    }

    private void attackData(String key, EventDraft event) throws IOException {
        switch (key) {
            case "type" -> event.isGarbage = text().equals("garbage");
            case "amt" -> event.rows = json.nextInt();
            case "iid" -> event.id = json.nextInt();
            case "ackiid" -> event.acknowledged = json.nextInt();
            default -> json.skipValue();
        }
    }

    private void object(ValueReader values) throws IOException {
        for (json.beginObject(); json.hasNext(); ) {
            values.read(json.nextName());
        }
        json.endObject();
    }

    /** Events that we do not use may carry anything in the place of an object. */
    private void objectOrSkip(ValueReader values) throws IOException {
        if (json.peek() == JsonToken.BEGIN_OBJECT) {
            object(values);
        } else {
            json.skipValue();
        }
    }

    private void array(ItemReader items) throws IOException {
        for (json.beginArray(); json.hasNext(); ) {
            items.read();
        }
        json.endArray();
    }

    /** Reads a string, a number or a flag as text. Anything else is skipped, and reads as nothing. */
    private String text() throws IOException {
        return switch (json.peek()) {
            case STRING, NUMBER -> json.nextString();
            case BOOLEAN -> Boolean.toString(json.nextBoolean());
            default -> {
                json.skipValue();
                yield "";
            }
        };
    }

    private static Instant date(String text) {
        try {
            // Only a year of four digits makes a file name that sorts by date.
            return text.indexOf('-') == 4 ? Instant.parse(text) : Instant.EPOCH;
        } catch (DateTimeException e) {
            return Instant.EPOCH;
        }
    }

    private static final class GameDraft {
        String player = "";
        boolean alive;
        int frames;
        final Map<String, String> options = new TreeMap<>();
        final List<Event> events = new ArrayList<>();
        final Map<String, String> totals = new HashMap<>();

        Game game() {
            return new Game(player, alive, frames, options, events, totals);
        }
    }

    private static final class EventDraft {
        int frame;
        String type = "";
        String key = "";
        double subframe;
        boolean hoisted;
        String message = "";
        boolean isGarbage;
        int rows;
        int id;
        int acknowledged;

        void addTo(List<Event> events) {
            Button button = BUTTONS.get(key);
            if (button != null && (type.equals("keydown") || type.equals("keyup"))) {
                events.add(new TetrioFile.Key(frame, subframe, button, type.equals("keydown"), hoisted));
            } else if (isGarbage && message.equals("interaction")) {
                events.add(new TetrioFile.Arrival(frame, id, acknowledged, rows));
            } else if (isGarbage && message.equals("interaction_confirm")) {
                events.add(new TetrioFile.Confirmation(frame, id));
            }
        }
    }
}
