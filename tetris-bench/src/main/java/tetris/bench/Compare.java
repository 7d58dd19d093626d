package tetris.bench;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Compares two of JMH's JSON result files, and fails if a benchmark got slower by more than both runs' errors. */
public final class Compare {
    /**
     * One benchmark's score.
     *
     * @param isRate whether more is better
     */
    private record Score(double value, double error, boolean isRate) {
        boolean isSlowerThan(Score other) {
            return (isRate ? other.value - value : value - other.value) > error + other.error;
        }
    }

    private Compare() {}

    public static void main(String[] args) {
        System.exit(run(System.out, args));
    }

    /** Returns 0 if nothing got slower, 1 if something did, and 2 for bad arguments or files. */
    static int run(PrintStream out, String... files) {
        try {
            if (files.length != 2) {
                throw new IllegalArgumentException("expected two files that JMH wrote with -rf json: BEFORE AFTER");
            }
            return report(read(Path.of(files[0])), read(Path.of(files[1])), out) ? 1 : 0;
        } catch (IllegalArgumentException e) {
            out.println(e.getMessage());
            return 2;
        }
    }

    private static boolean report(Map<String, Score> before, Map<String, Score> after, PrintStream out) {
        if (after.keySet().stream().noneMatch(before::containsKey)) {
            throw new IllegalArgumentException("the two files have no benchmark in common");
        }
        boolean anySlower = false;
        for (Map.Entry<String, Score> entry : after.entrySet()) {
            Score now = entry.getValue();
            Score was = before.get(entry.getKey());
            if (was == null) {
                out.printf("%-7s %s%n", "new", entry.getKey());
                continue;
            }
            anySlower |= now.isSlowerThan(was);
            String verdict = now.isSlowerThan(was) ? "SLOWER" : was.isSlowerThan(now) ? "faster" : "same";
            out.printf(
                    Locale.ROOT,
                    "%-7s %s: %.1f +- %.1f to %.1f +- %.1f%n",
                    verdict,
                    entry.getKey(),
                    was.value,
                    was.error,
                    now.value,
                    now.error);
        }
        before.keySet().stream()
                .filter(name -> !after.containsKey(name))
                .forEach(name -> out.printf("%-7s %s%n", "gone", name));
        return anySlower;
    }

    /** Keys a score by its unit too, so that only like is compared with like. */
    private static Map<String, Score> read(Path file) {
        Map<String, Score> scores = new LinkedHashMap<>();
        try {
            for (JsonElement element :
                    JsonParser.parseString(Files.readString(file)).getAsJsonArray()) {
                JsonObject result = element.getAsJsonObject();
                JsonObject metric = field(result, "primaryMetric").getAsJsonObject();
                double error = field(metric, "scoreError").getAsDouble();
                String name = field(result, "benchmark").getAsString().replace("tetris.bench.", "");
                if (Double.isNaN(error)) {
                    throw new IllegalArgumentException(file + ": " + name + " has no error; it needs three iterations");
                }
                scores.put(
                        name + Objects.toString(result.get("params"), "") + " ("
                                + field(metric, "scoreUnit").getAsString() + ")",
                        new Score(
                                field(metric, "score").getAsDouble(),
                                error,
                                field(result, "mode").getAsString().equals("thrpt")));
            }
        } catch (IOException | JsonParseException | IllegalStateException e) {
            throw new IllegalArgumentException(
                    file + ": cannot be read as a result file that JMH wrote with -rf json", e);
        }
        return scores;
    }

    private static JsonElement field(JsonObject object, String name) {
        if (!object.has(name)) {
            throw new JsonParseException(name);
        }
        return object.get(name);
    }
}
