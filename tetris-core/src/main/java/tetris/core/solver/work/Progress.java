package tetris.core.solver.work;

import java.util.concurrent.CancellationException;

/** How far a search is, and whether it is cancelled. Any thread may use it. */
public final class Progress {
    private double done;
    private volatile boolean cancelled;

    public synchronized double done() {
        return Math.min(done, 1);
    }

    public synchronized void restart() {
        checkCancelled();
        done = 0;
    }

    /** Adds a share of the whole search. */
    public synchronized void advance(double share) {
        done += share;
    }

    public void cancel() {
        cancelled = true;
    }

    /** Throws if the search is cancelled. Every loop that can be long calls it. */
    public void checkCancelled() {
        if (cancelled) {
            throw new CancellationException("the search was cancelled");
        }
    }
}
