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

    private final JsonReader json;
    private final List<List<Game>> rounds = new ArrayList<>();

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
        Instant date = Instant.EPOCH;
        GameDraft solo = new GameDraft();
        for (json.beginObject(); json.hasNext(); ) {
            switch (json.nextName()) {
                case "ts" -> date = date(text());
                case "users" -> users(solo);
                case "replay" -> replay(solo, true);
                case "data" ->
                    throw new IllegalArgumentException(
                            "not a TETR.IO replay, or one in the layout of its early versions, which cannot be read");
                default -> json.skipValue();
            }
        }
        json.endObject();
        if (json.peek() != JsonToken.END_DOCUMENT) {
            throw new IllegalStateException();
        }
        if (rounds.isEmpty() && solo.options.isEmpty()) {
            throw new IllegalArgumentException("not a TETR.IO replay: it has no game");
        }
        return new TetrioFile(date, rounds.isEmpty() ? List.of(List.of(solo.game())) : rounds);
    }

    /** A solo game's player is named only in the list of users. */
    private void users(GameDraft solo) throws IOException {
        for (json.beginArray(); json.hasNext(); ) {
            solo.player = player().player();
        }
        json.endArray();
    }

    private void rounds() throws IOException {
        for (json.beginArray(); json.hasNext(); ) {
            List<Game> round = new ArrayList<>();
            for (json.beginArray(); json.hasNext(); ) {
                round.add(player());
                Messages.checkLimit("a TETR.IO round", round.size(), MAX_PLAYERS, "players");
            }
            json.endArray();
            rounds.add(round);
            Messages.checkLimit("a TETR.IO replay", rounds.size(), MAX_ROUNDS, "rounds");
        }
        json.endArray();
    }

    private Game player() throws IOException {
        GameDraft game = new GameDraft();
        for (json.beginObject(); json.hasNext(); ) {
            switch (json.nextName()) {
                case "username" -> game.player = text();
                case "alive" -> game.alive = json.nextBoolean();
                case "replay" -> replay(game, false);
                default -> json.skipValue();
            }
        }
        json.endObject();
        return game.game();
    }

    /** Reads one game or, at the top of a file, perhaps the rounds of a match instead. */
    private void replay(GameDraft game, boolean top) throws IOException {
        for (json.beginObject(); json.hasNext(); ) {
            String name = json.nextName();
            if (top && name.equals("rounds")) {
                rounds();
                continue;
            }
            switch (name) {
                case "frames" -> game.frames = json.nextInt();
                case "options" -> flatten("", game.options);
                case "results" -> flatten("", game.totals);
                case "events" -> events(game.events);
                default -> json.skipValue();
            }
        }
        json.endObject();
    }

    /** Reads an object's values as text, under names such as {@code stats.garbage.sent}. */
    private void flatten(String prefix, Map<String, String> values) throws IOException {
        for (json.beginObject(); json.hasNext(); ) {
            String name = prefix + json.nextName();
            Messages.checkLimit("a TETR.IO option's name", name.length(), MAX_NAME, "characters");
            if (json.peek() == JsonToken.BEGIN_OBJECT) {
                flatten(name + ".", values);
            } else {
                values.put(name, text());
                Messages.checkLimit("a TETR.IO game", values.size(), MAX_OPTIONS, "options");
            }
        }
        json.endObject();
    }

    private void events(List<Event> events) throws IOException {
        for (json.beginArray(); json.hasNext(); ) {
            EventDraft event = new EventDraft();
            for (json.beginObject(); json.hasNext(); ) {
                switch (json.nextName()) {
                    case "frame" -> event.frame = json.nextInt();
                    case "type" -> event.type = json.nextString();
                    case "data" -> eventData(event);
                    default -> json.skipValue();
                }
            }
            json.endObject();
            event.addTo(events);
        }
        json.endArray();
    }

    private void eventData(EventDraft event) throws IOException {
        if (!enterObject()) {
            return;
        }
        while (json.hasNext()) {
            switch (json.nextName()) {
                case "key" -> event.key = text();
                case "subframe" -> event.subframe = json.nextDouble();
                case "hoisted" -> event.hoisted = json.nextBoolean();
                case "type" -> event.message = text();
                case "data" -> attack(event);
                default -> json.skipValue();
            }
        }
        json.endObject();
    }

    private void attack(EventDraft event) throws IOException {
        if (!enterObject()) {
            return;
        }
        while (json.hasNext()) {
            switch (json.nextName()) {
                case "type" -> event.isGarbage = text().equals("garbage");
                case "amt" -> event.rows = json.nextInt();
                case "iid" -> event.id = json.nextInt();
                case "ackiid" -> event.acknowledged = json.nextInt();
                default -> json.skipValue();
            }
        }
        json.endObject();
    }

    /** Enters an object, or skips any other value. Events that we do not use may carry anything. */
    private boolean enterObject() throws IOException {
        if (json.peek() != JsonToken.BEGIN_OBJECT) {
            json.skipValue();
            return false;
        }
        json.beginObject();
        return true;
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
