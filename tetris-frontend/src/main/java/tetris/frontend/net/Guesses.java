package tetris.frontend.net;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The wrong codes that a host has been given. After its nth, an address waits n seconds before it is heard again. */
final class Guesses {
    static final int MAX_PER_ADDRESS = 5;

    /** With IPv6 one machine can have any number of addresses, so there is a limit for all of them together. */
    static final int MAX_TOTAL = 100;

    private record Wrong(int count, long waitUntil) {}

    private final Map<InetAddress, Wrong> wrong = new HashMap<>();
    private int total;

    /** Counts a wrong code, and returns when that address may guess again. */
    long addWrong(InetAddress address, long now) {
        int count = of(address).count + 1;
        wrong.put(address, new Wrong(count, now + TimeUnit.SECONDS.toNanos(count)));
        total++;
        return of(address).waitUntil;
    }

    boolean mayGuess(InetAddress address, long now) {
        return now >= of(address).waitUntil;
    }

    boolean isShutOut(InetAddress address) {
        return of(address).count >= MAX_PER_ADDRESS;
    }

    boolean isAnyShutOut() {
        return wrong.keySet().stream().anyMatch(this::isShutOut);
    }

    int total() {
        return total;
    }

    boolean areTooMany() {
        return total >= MAX_TOTAL;
    }

    private Wrong of(InetAddress address) {
        return wrong.getOrDefault(address, new Wrong(0, Long.MIN_VALUE));
    }
}
