package tetris.core.solver.work;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * The calling thread and its helpers.
 *
 * @param helpers runs all but one of the workers
 * @param threads how many work at once
 * @param progress of the whole search
 */
public record Workers(Executor helpers, int threads, Progress progress) {
    /** Returns the calling thread alone, for work inside a task. */
    public Workers alone() {
        return new Workers(helpers, 1, progress);
    }

    /**
     * Does the tasks from 0 to below {@code count}, and returns when all are done. Each thread makes a worker of its own,
     * and then takes the next task whenever it is free. The first failure ends them all, and is thrown.
     *
     * @param share how much of the whole search these tasks are, from 0 to 1
     */
    public void run(int count, double share, Supplier<IntConsumer> newWorker) {
        AtomicInteger next = new AtomicInteger();
        Runnable loop = () -> {
            try {
                IntConsumer worker = newWorker.get();
                for (int task = next.getAndIncrement(); task < count; task = next.getAndIncrement()) {
                    progress.checkCancelled();
                    worker.accept(task);
                    progress.advance(share / count);
                }
            } finally {
                next.set(count);
            }
        };
        List<CompletableFuture<Void>> helping = new ArrayList<>();
        for (int helper = 1; helper < Math.min(threads, count); helper++) {
            helping.add(CompletableFuture.runAsync(loop, helpers));
        }
        loop.run();
        for (CompletableFuture<Void> helper : helping) {
            join(helper);
        }
        progress.advance(count == 0 ? share : 0);
    }

    /** Waits for a helper, and throws what it threw as if the calling thread had. */
    private static void join(CompletableFuture<Void> helper) {
        try {
            helper.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
