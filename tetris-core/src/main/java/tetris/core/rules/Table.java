package tetris.core.rules;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A value that changes in steps, such as gravity by level or points by rows.
 *
 * @param steps at least one, in rising order; the first also covers everything below it
 * @param <T> the value
 */
public record Table<T>(List<Step<T>> steps) {
    /**
     * A value, and where it starts to hold.
     *
     * @param from the first level, row count or other index with this value
     * @param value holds until the next step
     * @param <T> the value
     */
    public record Step<T>(int from, T value) {}

    /** Refuses steps that are missing, negative or out of order. */
    public Table {
        steps = List.copyOf(steps);
        int last = -1;
        for (Step<T> step : steps) {
            if (step.from <= last) {
                throw new IllegalArgumentException("steps: expected rising order, from 0 or more");
            }
            last = step.from;
        }
        if (steps.isEmpty()) {
            throw new IllegalArgumentException("steps: expected at least one");
        }
    }

    /** Returns a table with one value everywhere. */
    public static <T> Table<T> of(T value) {
        return new Table<>(List.of(new Step<>(0, value)));
    }

    /** Returns the value at an index. */
    public T at(long index) {
        int step = 0;
        while (step + 1 < steps.size() && steps.get(step + 1).from <= index) {
            step++;
        }
        return steps.get(step).value;
    }

    /** Returns a table with the same steps and changed values. */
    public <U> Table<U> map(Function<T, U> change) {
        return new Table<>(steps.stream()
                .map(step -> new Step<U>(step.from, change.apply(step.value)))
                .toList());
    }

    /** Returns the steps as a rule file gives them: {@code 0:0 1:100 2:300}. */
    @Override
    public String toString() {
        return steps.size() == 1 && steps.get(0).from == 0
                ? steps.get(0).value.toString()
                : steps.stream().map(step -> step.from + ":" + step.value).collect(Collectors.joining(" "));
    }
}
