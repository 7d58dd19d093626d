package tetris.frontend.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import tetris.frontend.text.Numbers;

/**
 * One axis of a graph, from a minimum to a maximum, with labels at a few round values.
 *
 * @param ticks in rising order
 */
public record Axis(double min, double max, List<Tick> ticks) {
    /** The axis of a graph that has nothing to show. */
    public static final Axis NONE = new Axis(0, 1, List.of());

    private static final int MAX_STEPS = 4;
    private static final int ALL_LABELLED = 9;
    private static final List<Double> DECIMAL_STEPS = DoubleStream.iterate(0.1, power -> power * 10)
            .limit(10)
            .flatMap(power -> DoubleStream.of(power, 2 * power, 5 * power))
            .boxed()
            .toList();
    private static final List<Double> SECOND_STEPS = DoubleStream.of(
                    1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600)
            .boxed()
            .toList();

    /**
     * A label on an axis.
     *
     * @param at how far along the axis it is, from 0 to 1
     */
    public record Tick(double at, String label) {}

    /** Returns an axis from 0 to the first round value at or above a peak. */
    public static Axis upTo(double peak) {
        double step = step(DECIMAL_STEPS, peak);
        return of(step * Math.max(1, Math.ceil(peak / step)), step, value -> Numbers.ratio(value, 1, step < 1 ? 1 : 0));
    }

    /** Returns an axis for things that are numbered from 1, such as pieces. Each label is at the middle of its bar. */
    public static Axis counting(int count) {
        int step = count <= ALL_LABELLED ? 1 : (int) step(DECIMAL_STEPS, count);
        List<Tick> ticks = new ArrayList<>();
        for (int number = 0; number <= count; number += step) {
            int shown = Math.max(1, number);
            ticks.add(new Tick((shown - 0.5) / Math.max(1, count), Integer.toString(shown)));
        }
        return new Axis(0, count, ticks.stream().distinct().toList());
    }

    /** Returns an axis of game time, in seconds. */
    public static Axis time(Duration length) {
        double seconds = length.toMillis() / 1000.0;
        return of(seconds, step(SECOND_STEPS, seconds), Axis::clock);
    }

    /** Returns an axis between the round values that enclose {@code low} and {@code high}. */
    public static Axis around(double low, double high, DoubleFunction<String> label) {
        return around(low, high, step(DECIMAL_STEPS, high - low), label);
    }

    /** Returns an axis between the round times that enclose {@code low} and {@code high}, in seconds. */
    public static Axis aroundTimes(double low, double high) {
        return around(low, high, step(SECOND_STEPS, high - low), Axis::clock);
    }

    private static String clock(double seconds) {
        return Numbers.seconds(Duration.ofSeconds(Math.round(seconds)));
    }

    /** Returns how far along it a value is, from 0 to 1. One that is off the axis is at its end. */
    public double at(double value) {
        return Math.max(0, Math.min(1, (value - min) / (max - min)));
    }

    private static Axis around(double low, double high, double step, DoubleFunction<String> label) {
        double min = step * Math.floor(low / step);
        int steps = (int) Math.max(1, Math.ceil((high - min) / step));
        List<Tick> ticks = IntStream.rangeClosed(0, steps)
                .mapToObj(i -> new Tick((double) i / steps, label.apply(min + i * step)))
                .toList();
        return new Axis(min, min + steps * step, ticks);
    }

    private static double step(List<Double> steps, double max) {
        return steps.stream()
                .filter(step -> step * MAX_STEPS >= max)
                .findFirst()
                .orElse(max / MAX_STEPS);
    }

    private static Axis of(double max, double step, DoubleFunction<String> label) {
        List<Tick> ticks = new ArrayList<>();
        for (int i = 0; i * step <= max; i++) {
            ticks.add(new Tick(i == 0 ? 0 : i * step / max, label.apply(i * step)));
        }
        return new Axis(0, max, List.copyOf(ticks));
    }
}
