package tetris.frontend.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** A made-up time that runs about fifty times as fast as real time, which leaves the system time to deliver. */
final class Clock {
    private static final long STEP = 10 * Relay.MILLI;

    private final LongConsumer poll;
    private long now;

    Clock(LongConsumer poll) {
        this.poll = poll;
    }

    /** Polls until something holds, and returns the milliseconds that this took. */
    long until(BooleanSupplier done) {
        long start = now;
        while (!done.getAsBoolean()) {
            assertThat(now - start).as("the time waited").isLessThan(60_000 * Relay.MILLI);
            LockSupport.parkNanos(STEP / 50);
            now += STEP;
            poll.accept(now);
        }
        return (now - start) / Relay.MILLI;
    }

    void pass(long millis) {
        long end = now + millis * Relay.MILLI;
        until(() -> now >= end);
    }
}
