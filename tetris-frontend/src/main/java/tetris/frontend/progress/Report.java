package tetris.frontend.progress;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tetris.core.text.Names;
import tetris.frontend.drill.DrillRecord;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Plot;
import tetris.frontend.view.Tone;

/** A table of a player's progress, ready to be shown. Each row has a graph. */
public record Report(String title, List<String> columns, List<Report.Entry> entries) {
    private static final String NO_VALUE = "-";

    /**
     * A row, which follows one series.
     *
     * @param cells its label, its trend, and its figures
     * @param tone whether the trend is for the better or the worse
     * @param verdict the trend as a sentence
     */
    public record Entry(List<String> cells, Tone tone, String verdict, Series series) {
        private static Entry of(String label, Series series, List<String> figures, Texts texts) {
            Measure measure = series.measure();
            double change = series.trend().orElse(0);
            String size = measure.format(Math.abs(change));
            // A change that rounds to zero counts as no change.
            boolean level = size.equals(measure.format(0));
            Tone tone = level ? Tone.PLAIN : measure.isBetter(change, 0) ? Tone.GOOD : Tone.BAD;
            String trend = series.trend().isEmpty() ? NO_VALUE : (level ? "" : change < 0 ? "-" : "+") + size;
            String verdict = series.trend().isEmpty()
                    ? texts.get("progress.trend.none")
                    : series.trendSpan() == 1
                            ? texts.get("progress.step." + Names.of(tone))
                            : texts.get("progress.trend." + Names.of(tone), series.trendSpan(), series.trendSpan());
            return new Entry(
                    Stream.concat(Stream.of(label, trend), figures.stream()).toList(), tone, verdict, series);
        }

        public Plot plot(Texts texts) {
            return new Plots(series, texts).plot(cells.get(0));
        }
    }

    /** Returns a row for each measure, with the averages of the latest one, few, many and all. */
    static Report of(History history, Texts texts) {
        List<Entry> entries = new ArrayList<>();
        for (Series series : history.series()) {
            List<String> averages = Stream.of(1, Series.FEW, Series.MANY, series.size())
                    .map(count -> average(series, count))
                    .toList();
            entries.add(Entry.of(series.measure().label(texts), series, averages, texts));
        }
        return new Report(
                GameTitle.of(texts, history.latest()),
                List.of(
                        texts.get("progress.games", history.games()),
                        texts.get("progress.trend"),
                        texts.get("progress.last"),
                        texts.get("progress.latest", Series.FEW),
                        texts.get("progress.latest", Series.MANY),
                        texts.get("progress.all")),
                entries);
    }

    /** Returns a row for each drill that has been tried, with its success rate. */
    static Report of(DrillResults results, UnaryOperator<String> titles, Texts texts) {
        List<Entry> entries = new ArrayList<>();
        for (String drill : results.drills()) {
            DrillRecord record = results.of(drill);
            Series recent = new Series(
                    Measure.WINS,
                    record.recent()
                            .chars()
                            .mapToObj(sign -> Measure.outcome(Instant.EPOCH, sign == '+'))
                            .toList());
            List<String> figures = List.of(
                    Long.toString(record.tries()),
                    Long.toString(record.bestStreak()),
                    average(recent, DrillRecord.RECENT),
                    record.percent() + "%");
            entries.add(Entry.of(titles.apply(drill), recent, figures, texts));
        }
        return new Report(
                texts.get("drill.title"),
                List.of(
                        texts.get("progress.drill"),
                        texts.get("progress.trend"),
                        texts.get("progress.tries"),
                        texts.get("drill.best-streak"),
                        texts.get("progress.latest", DrillRecord.RECENT),
                        texts.get("drill.success")),
                entries);
    }

    private static String average(Series series, int count) {
        OptionalDouble average = series.latest(count);
        return average.isPresent() && count <= series.size()
                ? series.measure().format(average.getAsDouble())
                : NO_VALUE;
    }
}
