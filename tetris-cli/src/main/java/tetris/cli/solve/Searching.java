package tetris.cli.solve;

import java.io.PrintWriter;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import tetris.cli.ProgressBar;
import tetris.core.solver.Job;

/** The threads of a command's searches, their stopwatch, and the progress bar that appears once they take a while. */
final class Searching implements AutoCloseable {
    private static final long QUIET_MILLIS = 700;
    private static final long REDRAW_MILLIS = 100;

    private final ExecutorService helpers = Executors.newCachedThreadPool();
    private final CountDownLatch over = new CountDownLatch(1);
    private final long start = System.nanoTime();
    private final Job job;
    private final Thread bar;

    /** Searches that are made of several smaller ones count them, so that the bar fills once. */
    private volatile int partsDone;

    private volatile String note = "";

    private Searching(int threads, int parts, PrintWriter err) {
        job = new Job(helpers, threads);
        bar = new Thread(() -> showProgress(parts, err), "progress");
    }

    static Searching start(int threads, int parts, PrintWriter err) {
        Searching searching = new Searching(threads, parts, err);
        searching.bar.start();
        return searching;
    }

    Job job() {
        return job;
    }

    void startPart(int part) {
        partsDone = part;
    }

    /** Sets the words after the bar. */
    void note(String words) {
        note = words;
    }

    double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }

    private void showProgress(int parts, PrintWriter err) {
        try {
            if (!over.await(QUIET_MILLIS, TimeUnit.MILLISECONDS)) {
                try (ProgressBar progress = ProgressBar.on(err)) {
                    do {
                        progress.show((partsDone + job.progress()) / parts, note);
                    } while (!over.await(REDRAW_MILLIS, TimeUnit.MILLISECONDS));
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Stops any helper that outlived a failure, and waits until the bar is wiped. */
    @Override
    public void close() {
        job.cancel();
        helpers.shutdown();
        over.countDown();
        try {
            bar.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
