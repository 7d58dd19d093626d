package tetris.cli;

import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * The mean of some samples.
 *
 * @param error its standard error, or empty for a single sample
 */
record Mean(double value, OptionalDouble error) {
    static Mean of(double... samples) {
        int count = samples.length;
        double mean = Arrays.stream(samples).sum() / count;
        double squares = Arrays.stream(samples)
                .map(sample -> (sample - mean) * (sample - mean))
                .sum();
        return new Mean(
                mean, count < 2 ? OptionalDouble.empty() : OptionalDouble.of(Math.sqrt(squares / (count - 1) / count)));
    }
}
