package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.File;
import java.time.Instant;
import java.util.List;
import tetris.core.text.Names;
import tetris.frontend.Home;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.ScoreCategory;
import tetris.frontend.scores.ScoreTable;

/** The score tables as JSON. */
final class ScoresJson {
    private ScoresJson() {}

    static JsonObject of(List<ScoreTable> tables, Home home) {
        JsonArray all = new JsonArray();
        tables.forEach(table -> all.add(of(table, home)));
        JsonObject root = new JsonObject();
        root.add("tables", all);
        return root;
    }

    private static JsonObject of(ScoreTable table, Home home) {
        JsonArray games = new JsonArray();
        for (GameRecord game : table.games()) {
            JsonObject entry = new JsonObject();
            entry.addProperty("score", game.score());
            entry.addProperty("lines", game.lines());
            entry.addProperty("level", game.level());
            entry.addProperty("pieces", game.pieces());
            entry.addProperty("millis", game.time().toMillis());
            entry.addProperty("won", game.won());
            entry.addProperty("grade", game.grade().isEmpty() ? null : game.grade());
            entry.add("date", date(game.date()));
            entry.addProperty("replay", home.replays() + File.separator + game.file());
            games.add(entry);
        }
        JsonObject json = category(table.latest());
        json.add("games", games);
        return json;
    }

    /** Returns what names the table of a game. */
    static JsonObject category(GameRecord game) {
        ScoreCategory category = game.category();
        JsonObject json = new JsonObject();
        json.addProperty("rules", game.rules());
        json.addProperty("mode", Names.of(category.mode()));
        json.addProperty("goal", category.goal() == 0 ? null : category.goal());
        json.addProperty("opponent", category.opponent().isEmpty() ? null : category.opponent());
        return json;
    }

    static JsonElement date(Instant date) {
        return date.equals(Instant.EPOCH) ? JsonNull.INSTANCE : new JsonPrimitive(date.toString());
    }
}
