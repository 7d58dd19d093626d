package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.OptionalDouble;
import tetris.frontend.drill.DrillRecord;
import tetris.frontend.progress.History;
import tetris.frontend.progress.Measure;
import tetris.frontend.progress.Progress;
import tetris.frontend.progress.Series;
import tetris.frontend.text.Numbers;

/** A player's progress as JSON. */
final class StatsJson {
    private StatsJson() {}

    static JsonObject of(Progress progress) {
        JsonObject json = new JsonObject();
        json.addProperty("games", progress.games());
        json.addProperty("pieces", progress.pieces());
        json.addProperty("lines", progress.lines());
        json.addProperty("millis", progress.time().toMillis());
        JsonArray modes = new JsonArray();
        progress.histories().forEach(history -> modes.add(of(history)));
        json.add("modes", modes);
        JsonArray drills = new JsonArray();
        progress.drills()
                .drills()
                .forEach(name -> drills.add(of(name, progress.drills().of(name))));
        json.add("drills", drills);
        return json;
    }

    private static JsonObject of(String drill, DrillRecord record) {
        JsonObject json = new JsonObject();
        json.addProperty("name", drill);
        json.addProperty("tries", record.tries());
        json.addProperty("successes", record.successes());
        json.addProperty("percent", record.percent());
        json.addProperty("bestStreak", record.bestStreak());
        return json;
    }

    private static JsonObject of(History history) {
        JsonObject json = ScoresJson.category(history.latest());
        json.addProperty("games", history.games());
        for (Series series : history.series()) {
            json.add(key(series.measure()), averages(series));
        }
        JsonArray bests = new JsonArray();
        for (Series.Best best : history.series().get(0).bests()) {
            JsonObject entry = new JsonObject();
            entry.add("date", ScoresJson.date(best.date()));
            entry.add(key(history.series().get(0).measure()), number(OptionalDouble.of(best.value())));
            bests.add(entry);
        }
        json.add("bests", bests);
        return json;
    }

    private static JsonObject averages(Series series) {
        JsonObject json = new JsonObject();
        json.add("last", number(series.latest(1)));
        json.add("last" + Series.FEW, number(series.latest(Series.FEW)));
        json.add("last" + Series.MANY, number(series.latest(Series.MANY)));
        json.add("all", number(series.latest(series.size())));
        json.add("trend", number(series.trend()));
        return json;
    }

    private static String key(Measure measure) {
        return switch (measure) {
            case TIME -> "seconds";
            case SCORE -> "score";
            case WINS -> "percentWon";
            case PACE -> "piecesPerSecond";
            case FAULTS -> "faultsPerPiece";
            case ATTACK -> "attackPerPiece";
        };
    }

    private static JsonElement number(OptionalDouble value) {
        return value.isPresent()
                ? new JsonPrimitive(new BigDecimal(Numbers.ratio(value.getAsDouble(), 1, 3)))
                : JsonNull.INSTANCE;
    }
}
