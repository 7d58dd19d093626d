package tetris.cli;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jline.utils.Signals;

/** Catches Ctrl-C or a request to terminate, so that a long command can report first. A second one ends it at once. */
final class StopSignals implements AutoCloseable {
    /** The exit status for each signal, which by custom is 128 plus its number. */
    private static final Map<String, Integer> STATUSES = Map.of("INT", 130, "TERM", 143);

    private final Map<String, Object> earlierHandlers = new HashMap<>();
    private OptionalInt status = OptionalInt.empty();

    private StopSignals() {}

    static StopSignals catching() {
        StopSignals signals = new StopSignals();
        STATUSES.forEach(signals::register);
        return signals;
    }

    /** Returns the status to exit with, once a signal has come. */
    synchronized OptionalInt status() {
        return status;
    }

    @Override
    public synchronized void close() {
        earlierHandlers.forEach(Signals::unregister);
        earlierHandlers.clear();
    }

    private synchronized void register(String name, int exitStatus) {
        earlierHandlers.put(name, Signals.register(name, () -> caught(exitStatus)));
    }

    private synchronized void caught(int exitStatus) {
        status = OptionalInt.of(exitStatus);
        close();
    }
}
