package tetris.frontend.progress;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Axis;
import tetris.frontend.view.Plot;

/** Makes the graph of a series. Games are evenly spaced, so that a month without play leaves no gap. */
record Plots(Series series, Texts texts) {
    /** More dots than this would only hide one another. */
    private static final int MAX_DOTS = 400;

    private static final int MAX_LINE_POINTS = 100;
    private static final int DATE_LABELS = 5;
    private static final int DAYS_IN_YEAR = 365;

    /** The moving average is of this share of the games, or of {@link Series#FEW} if that is more. */
    private static final int AVERAGED_DIVISOR = 10;

    /** A value is an outlier if it is this many interquartile ranges above the upper quartile. */
    private static final double OUTLIER = 3;

    Plot plot(String label) {
        Axis up = verticalAxis();
        List<Plot.Line> lines = new ArrayList<>();
        if (!series.bests().isEmpty()) {
            lines.add(bests(up));
        }
        if (series.size() > 1) {
            int span = Math.max(Series.FEW, series.size() / AVERAGED_DIVISOR);
            lines.add(new Plot.Line(
                    texts.get("progress.average", span),
                    false,
                    points(MAX_LINE_POINTS, up, index -> series.average(index + 1, span))));
        }
        return new Plot(
                label, points(MAX_DOTS, up, index -> series.samples().get(index).value()), lines, dates(), up);
    }

    /** One very slow or odd game must not flatten the others, but the best score is always in sight. */
    private Axis verticalAxis() {
        double[] sorted =
                series.samples().stream().mapToDouble(Sample::value).sorted().toArray();
        if (sorted.length == 0) {
            return Axis.NONE;
        }
        double high = sorted[sorted.length - 1];
        double upper = sorted[3 * sorted.length / 4];
        double spread = upper - sorted[sorted.length / 4];
        boolean showsAll = series.measure() == Measure.SCORE || spread == 0;
        return series.measure().axis(sorted[0], showsAll ? high : Math.min(high, upper + OUTLIER * spread));
    }

    /** The line is level until the next best is set, and then steps. */
    private Plot.Line bests(Axis up) {
        List<Series.Best> bests = series.bests();
        List<Plot.Point> steps = new ArrayList<>();
        for (int i = 0; i < bests.size(); i++) {
            double y = up.at(bests.get(i).value());
            steps.add(new Plot.Point(x(bests.get(i).index()), y));
            steps.add(new Plot.Point(i + 1 < bests.size() ? x(bests.get(i + 1).index()) : 1, y));
        }
        String best = series.measure().format(bests.get(bests.size() - 1).value());
        return new Plot.Line(texts.get("progress.best", best), true, steps);
    }

    private List<Plot.Point> points(int max, Axis up, IntToDoubleFunction value) {
        return spread(max)
                .mapToObj(index -> new Plot.Point(x(index), up.at(value.applyAsDouble(index))))
                .toList();
    }

    /** A label that repeats the one before it is left out, as is that of a game without a date. If none has a date, they are numbered. */
    private Axis dates() {
        if (series.size() == 0) {
            return Axis.NONE;
        }
        List<Integer> dated = spread(DATE_LABELS)
                .filter(index -> !date(index).equals(Instant.EPOCH))
                .boxed()
                .toList();
        List<Axis.Tick> ticks = new ArrayList<>();
        for (int index : dated) {
            long days = Duration.between(date(dated.get(0)), date(series.size() - 1))
                    .toDays();
            String pattern = days < 1 ? "HH:mm" : days < DAYS_IN_YEAR ? "MM-dd" : "uuuu-MM";
            String label = DateTimeFormatter.ofPattern(pattern, Locale.ROOT)
                    .format(date(index).atZone(ZoneId.systemDefault()));
            if (ticks.isEmpty() || !ticks.get(ticks.size() - 1).label().equals(label)) {
                ticks.add(new Axis.Tick(x(index), label));
            }
        }
        return ticks.isEmpty() ? Axis.counting(series.size()) : new Axis(0, series.size(), ticks);
    }

    /** Returns at most some indexes of the series, evenly spread from its first to its last. */
    private IntStream spread(int max) {
        int count = Math.min(max, series.size());
        return IntStream.range(0, count).map(i -> (int) (i * (series.size() - 1L) / Math.max(1, count - 1)));
    }

    private Instant date(int index) {
        return series.samples().get(index).date();
    }

    private double x(int index) {
        return (index + 0.5) / series.size();
    }
}
