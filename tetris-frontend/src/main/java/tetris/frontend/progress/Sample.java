package tetris.frontend.progress;

import java.time.Instant;
import java.util.List;

/**
 * What one game or try adds to a {@link Measure}: the two parts of a ratio, such as pieces and seconds. Averages add up
 * both parts, so that a game of ten pieces does not count as much as one of a thousand.
 */
record Sample(Instant date, double amount, double per) {
    double value() {
        return amount / per;
    }

    /** Returns the average of at least one sample. */
    static double average(List<Sample> samples) {
        double amount = 0;
        double per = 0;
        for (Sample sample : samples) {
            amount += sample.amount;
            per += sample.per;
        }
        return amount / per;
    }
}
