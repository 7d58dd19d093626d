package tetris.frontend.net;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

/** Measures a link's round trip and compares the two clocks, as NTP does, with one ping under way at a time. */
final class Pings {
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int SAMPLES = 8;

    /**
     * What one ping has shown.
     *
     * @param clockOffset what must be added to a time here to give that time on the other side's clock
     */
    record Sample(Duration roundTrip, long clockOffset) {}

    private final Queue<Sample> samples = new ArrayDeque<>();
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
    boolean answer(Message.Pong pong, long now) {
        if (sent.isEmpty()) {
            return false;
        }
        long roundTrip = now - sent.getAsLong();
        samples.add(new Sample(Duration.ofNanos(roundTrip), pong.clock() - (now - roundTrip / 2)));
        if (samples.size() > SAMPLES) {
            samples.remove();
        }
        sent = OptionalLong.empty();
        next = now + INTERVAL;
        return true;
    }

    /** Returns the quickest of the recent pings. The slower ones include a wait for either side's next poll. */
    Optional<Sample> best() {
        return samples.stream().min(Comparator.comparing(Sample::roundTrip));
    }
}
