package tetris.core.solver;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import tetris.core.solver.work.Progress;
import tetris.core.solver.work.Workers;
import tetris.core.text.Messages;

/**
 * The threads that a {@link Solver} works on, and the handle by which another thread watches or cancels that work. The
 * solver starts no thread of its own. Give a job to one search at a time.
 */
public final class Job {
    private final Workers workers;

    /** Makes a job that runs on the calling thread alone. */
    public Job() {
        this(Runnable::run, 1);
    }

    /**
     * Makes a job that runs on the calling thread and on {@code threads - 1} tasks of an executor. The answers of
     * {@code percent}, {@code path} and {@code cover} do not depend on the number.
     */
    public Job(Executor helpers, int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException(Messages.refusal("threads", threads, "1 or more"));
        }
        workers = new Workers(helpers, threads, new Progress());
    }

    /** Returns an estimate of the share of the current search that is done, from 0 to 1. */
    public double progress() {
        return workers.progress().done();
    }

    /** Makes the current search, and any later one, soon throw a {@link CancellationException}. */
    public void cancel() {
        workers.progress().cancel();
    }

    /** Starts a search. */
    Workers start() {
        workers.progress().restart();
        return workers;
    }
}
