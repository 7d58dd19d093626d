package tetris.frontend.progress;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import tetris.core.text.Names;
import tetris.frontend.store.GameTitle;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Plot;
import tetris.frontend.view.Tone;

/** A table of averages, worded for a player. Each row has a graph. */
public record Report(String title, List<String> columns, List<Report.Entry> entries) {
    private static final String NO_VALUE = "-";

    /** A row, which follows one series. */
    public record Entry(String label, Series series) {
        /** Returns the label, the trend, and the averages of the latest one, few, many and all. */
        public List<String> cells() {
            List<String> cells = new ArrayList<>(List.of(label, trend()));
            for (int count : List.of(1, Series.FEW, Series.MANY, series.size())) {
                OptionalDouble average = series.latest(count);
                boolean enough = average.isPresent() && count <= series.size();
                cells.add(enough ? series.measure().format(average.getAsDouble()) : NO_VALUE);
            }
            return cells;
        }

        /** Returns whether the trend is for the better or the worse. */
        public Tone tone() {
            return isLevel() ? Tone.PLAIN : series.measure().isBetter(change(), 0) ? Tone.GOOD : Tone.BAD;
        }

        /** Returns the trend as a sentence. */
        public String verdict(Texts texts) {
            return series.trend().isEmpty()
                    ? texts.get("progress.trend.none")
                    : texts.get("progress.trend." + Names.of(tone()), series.trendSpan(), series.trendSpan());
        }

        public Plot plot(Texts texts) {
            return new Plots(series, texts).plot(label);
        }

        private String trend() {
            return series.trend().isEmpty() ? NO_VALUE : (isLevel() ? "" : change() < 0 ? "-" : "+") + size();
        }

        /** A change that is too small to be shown is none. */
        private boolean isLevel() {
            return size().equals(series.measure().format(0));
        }

        private String size() {
            return series.measure().format(Math.abs(change()));
        }

        private double change() {
            return series.trend().orElse(0);
        }
    }

    static Report of(History history, Texts texts) {
        return new Report(
                GameTitle.of(texts, history.latest()),
                columns(texts.get("progress.games", history.games()), texts),
                history.series().stream()
                        .map(series -> new Entry(series.measure().label(texts), series))
                        .toList());
    }

    private static List<String> columns(String first, Texts texts) {
        return List.of(
                first,
                texts.get("progress.trend"),
                texts.get("progress.last"),
                texts.get("progress.latest", Series.FEW),
                texts.get("progress.latest", Series.MANY),
                texts.get("progress.all"));
    }
}
