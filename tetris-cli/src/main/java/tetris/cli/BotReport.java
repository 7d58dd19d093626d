package tetris.cli;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import tetris.cli.BotGames.Outcome;
import tetris.cli.draw.TextWidth;
import tetris.core.search.Tally;

/** What {@code tetris bot} prints. */
record BotReport(BotGames run, List<Outcome> outcomes, double seconds) {
    /** A figure of one game, with its name in JSON and in text, and the decimals that it is printed with. */
    private record Figure(String key, String label, int decimals, ToDoubleFunction<Tally> of) {}

    private static final List<Figure> FIGURES = List.of(
            new Figure("pieces", "pieces", 1, Tally::pieces),
            new Figure("lines", "lines", 1, Tally::lines),
            new Figure("score", "score", 0, Tally::score),
            new Figure("attack", "attack", 1, Tally::attack),
            new Figure(
                    "attackPerPiece",
                    "attack a piece",
                    3,
                    tally -> (double) tally.attack() / Math.max(1, tally.pieces())));

    JsonObject json() {
        JsonObject json = new JsonObject();
        json.addProperty("games", outcomes.size());
        json.addProperty("pieces", total(Tally::pieces));
        json.addProperty("lines", total(Tally::lines));
        json.addProperty("attack", total(Tally::attack));
        json.addProperty("topOuts", count(Outcome::lost));
        json.addProperty("wins", count(Outcome::won));
        json.addProperty("forfeits", forfeits());
        json.addProperty("seconds", seconds);
        json.addProperty("seed", run.first().seed());
        JsonObject means = new JsonObject();
        JsonObject errors = new JsonObject();
        for (Figure figure : FIGURES) {
            Mean mean = mean(figure);
            means.addProperty(figure.key(), mean.value());
            errors.addProperty(
                    figure.key(), mean.error().isPresent() ? mean.error().getAsDouble() : null);
        }
        json.add("means", means);
        json.add("errors", errors);
        return json;
    }

    String text() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("", "mean", "standard error")));
        for (Figure figure : FIGURES) {
            Mean mean = mean(figure);
            String number = "%,." + figure.decimals() + "f";
            rows.add(List.of(
                    figure.label(),
                    format(number, mean.value()),
                    mean.error().isPresent() ? format(number, mean.error().getAsDouble()) : "-"));
        }
        long won = count(Outcome::won);
        long lost = count(Outcome::lost);
        return String.join(
                "\n",
                format(
                        "%,d %s of %s from seed %d: %,d won, %,d topped out, %s%,d stopped at --pieces %d",
                        outcomes.size(),
                        outcomes.size() == 1 ? "game" : "games",
                        run.first().rules(),
                        run.first().seed(),
                        won,
                        lost,
                        forfeits() == 0 ? "" : format("%,d forfeited, ", forfeits()),
                        outcomes.size() - won - lost - forfeits(),
                        run.pieces()),
                String.join("\n", TextWidth.table(rows, 0)),
                format("%.1f s, %,.0f pieces/s", seconds, total(Tally::pieces) / seconds));
    }

    private long forfeits() {
        return count(outcome -> outcome.forfeit().isPresent());
    }

    private Mean mean(Figure figure) {
        return Mean.of(
                outcomes.stream().map(Outcome::tally).mapToDouble(figure.of()).toArray());
    }

    private long total(ToLongFunction<Tally> figure) {
        return outcomes.stream().map(Outcome::tally).mapToLong(figure).sum();
    }

    private long count(Predicate<Outcome> kind) {
        return outcomes.stream().filter(kind).count();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is no dependency.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
