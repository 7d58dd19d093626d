package tetris.frontend.progress;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** One measure of some games or tries, from the oldest to the newest. */
public final class Series {
    /** The sizes of the groups of latest games that are averaged. */
    public static final int FEW = 5;

    public static final int MANY = 20;

    /**
     * A game that beat all those before it.
     *
     * @param index its place in the series, from 0
     */
    public record Best(int index, Instant date, double value) {}

    private final Measure measure;
    private final List<Sample> samples;

    /** Leaves out the samples that have no value, such as the time of a lost race. */
    Series(Measure measure, List<Sample> samples) {
        this.measure = measure;
        this.samples = samples.stream().filter(sample -> sample.per() > 0).toList();
    }

    public Measure measure() {
        return measure;
    }

    public int size() {
        return samples.size();
    }

    /** Returns the average of the latest few, or of all if there are fewer. */
    public OptionalDouble latest(int count) {
        return samples.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(average(size(), count));
    }

    /** Returns how many of the latest the {@link #trend} compares with as many before them. */
    int trendSpan() {
        return Math.min(MANY, size() / 2);
    }

    /** Returns the average of the latest games minus that of the games before them. It needs at least two games. */
    public OptionalDouble trend() {
        int span = trendSpan();
        return span == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(average(size(), span) - average(size() - span, span));
    }

    /** Returns each personal best in the order that they were set; none unless the measure ranks games. */
    public List<Best> bests() {
        List<Best> bests = new ArrayList<>();
        for (int i = 0; i < size() && measure.isResult(); i++) {
            Sample sample = samples.get(i);
            if (i == 0 || measure.isBetter(sample.value(), bests.get(bests.size() - 1).value)) {
                bests.add(new Best(i, sample.date(), sample.value()));
            }
        }
        return bests;
    }

    List<Sample> samples() {
        return samples;
    }

    /** Returns the average of up to {@code count} samples that end just before an index. */
    double average(int end, int count) {
        return Sample.average(samples.subList(Math.max(0, end - count), end));
    }
}
