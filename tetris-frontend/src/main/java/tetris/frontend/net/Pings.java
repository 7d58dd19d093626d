package tetris.frontend.net;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

/** Measures a link's round trip, with one ping under way at a time. */
final class Pings {
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int SAMPLES = 8;

    private final Queue<Duration> samples = new ArrayDeque<>();
    private OptionalLong sent = OptionalLong.empty();
    private long next = Long.MIN_VALUE;

    /** Returns whether a ping is due. If it is, it counts as sent. */
    boolean takeDue(long now) {
        boolean due = sent.isEmpty() && now >= next;
        if (due) {
            sent = OptionalLong.of(now);
        }
        return due;
    }

    /** Takes a pong, and returns whether one was expected. */
    boolean answer(long now) {
        if (sent.isEmpty()) {
            return false;
        }
        samples.add(Duration.ofNanos(now - sent.getAsLong()));
        if (samples.size() > SAMPLES) {
            samples.remove();
        }
        sent = OptionalLong.empty();
        next = now + INTERVAL;
        return true;
    }

    /** Returns the shortest of the recent round trips. The longer ones include a wait for either side's next poll. */
    Optional<Duration> roundTrip() {
        return samples.stream().min(Comparator.naturalOrder());
    }
}
