package tetris.cli;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import tetris.core.bot.Player;

/** Plays numbered games on several threads and hands their results over in order, so the threads change no result. */
final class GamePool {
    private static final int REDRAW_MILLIS = 100;

    /** Finished games wait in memory behind a long one, so each thread may run only this far ahead. */
    private static final int GAMES_AHEAD = 32;

    private GamePool() {}

    /**
     * Plays until the games run out or the collector returns false. The collector and the redrawing run on the calling
     * thread.
     */
    static <T> void play(int games, int threads, IntFunction<T> game, Predicate<T> collector, Runnable redraw)
            throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Queue<Future<T>> running = new ArrayDeque<>();
            int started = 0;
            do {
                while (started < games && running.size() < threads * GAMES_AHEAD) {
                    int number = started++;
                    running.add(pool.submit(() -> game.apply(number)));
                }
            } while (collector.test(await(running.remove(), redraw)) && (started < games || !running.isEmpty()));
        } finally {
            pool.shutdownNow();
            pool.awaitTermination(1, TimeUnit.MINUTES);
        }
    }

    /** Returns a player whose game ends as soon as the pool no longer needs it. */
    static Player stoppable(Player player) {
        return situation -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            return player.choose(situation);
        };
    }

    private static <T> T await(Future<T> result, Runnable redraw) throws InterruptedException {
        while (true) {
            redraw.run();
            try {
                return result.get(REDRAW_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillPlaying) {
                // Time to redraw.
            } catch (ExecutionException failure) {
                if (failure.getCause() instanceof Error error) {
                    throw error;
                }
                throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
            }
        }
    }
}
