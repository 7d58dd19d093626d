package tetris.frontend.store;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tetris.frontend.files.FileProblem;

/** Runs the work on the disk in order, on one background thread, so that it never delays play. */
final class DiskQueue {
    /** The longest that the screen waits for a slow disk. */
    private static final Duration WRITE_TIMEOUT = Duration.ofSeconds(1);

    /** The writes that have failed. Change it only in a task of this queue. */
    final RetryQueue retries;

    private final Executor disk;
    private final Executor lister;
    private final AtomicInteger pending = new AtomicInteger();

    /** The latest {@link #writeAwaited}, if nobody has waited for it yet. */
    private Optional<CompletableFuture<Void>> lastAwaitedWrite = Optional.empty();

    DiskQueue(Executor disk, Executor lister, Consumer<FileProblem> problems) {
        this.disk = disk;
        this.lister = lister;
        retries = new RetryQueue(problems);
    }

    /** Queues a task, and does not wait for it. */
    void later(Runnable task) {
        run(disk, task);
    }

    /** Queues a task that has a result. */
    <T> CompletableFuture<T> ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, this::later);
    }

    /** Runs a query on the lister's thread, once the writes that are under way have been done. */
    <T> CompletableFuture<T> afterWrites(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, task -> later(() -> run(lister, task)));
    }

    /** Starts a write that {@link #awaitWrites} waits for. */
    void writeAwaited(String subject, Path file, RetryQueue.Write write) {
        lastAwaitedWrite =
                Optional.of(CompletableFuture.runAsync(() -> retries.write(subject, file, write), this::later));
    }

    /** Waits for the latest {@link #writeAwaited}, but not for longer than a slow disk is allowed. */
    void awaitWrites() {
        lastAwaitedWrite.ifPresent(write -> write.copy()
                .completeOnTimeout(null, WRITE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .join());
        lastAwaitedWrite = Optional.empty();
    }

    boolean isBusy() {
        return pending.get() > 0;
    }

    private void run(Executor executor, Runnable task) {
        pending.incrementAndGet();
        executor.execute(() -> {
            try {
                task.run();
            } finally {
                pending.decrementAndGet();
            }
        });
    }
}
