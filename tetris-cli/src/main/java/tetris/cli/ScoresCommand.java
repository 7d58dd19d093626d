package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.File;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tetris.cli.draw.TextWidth;
import tetris.core.text.Names;
import tetris.frontend.Home;
import tetris.frontend.store.GameRecord;
import tetris.frontend.store.ReplayIndex;
import tetris.frontend.store.ScoreCategory;
import tetris.frontend.store.ScoreTable;
import tetris.frontend.text.Texts;

@Command(name = "scores", description = "Print the score tables.")
final class ScoresCommand extends Subcommand {
    private static final int PLACES = 10;

    @Option(names = "--json", description = "Print every ranked game as JSON, and not only each table's first ten.")
    private boolean json;

    @Override
    public Integer call() {
        Home home = Home.of(System.getenv());
        List<ScoreTable> tables = ScoreTable.of(ReplayIndex.games(home, this::warn));
        if (json) {
            JsonArray all = new JsonArray();
            tables.forEach(table -> all.add(json(table, home)));
            JsonObject root = new JsonObject();
            root.add("tables", all);
            out().println(PrintableJson.of(root));
            return 0;
        }
        Texts texts = texts();
        out().println(
                        tables.isEmpty()
                                ? texts.get("list.empty")
                                : String.join(
                                        "\n\n",
                                        tables.stream()
                                                .map(table -> text(table, texts))
                                                .toList()));
        return 0;
    }

    private static String text(ScoreTable table, Texts texts) {
        List<List<String>> rows = new ArrayList<>(List.of(table.columns(texts)));
        for (int place = 0; place < Math.min(PLACES, table.games().size()); place++) {
            rows.add(table.row(place, texts));
        }
        return table.title(texts) + "\n" + String.join("\n", TextWidth.table(rows, 0));
    }

    private static JsonObject json(ScoreTable table, Home home) {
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
