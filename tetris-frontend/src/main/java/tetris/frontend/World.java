package tetris.frontend;

import java.time.InstantSource;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import tetris.frontend.input.Device;
import tetris.frontend.text.Language;

/**
 * All that the kit takes from outside, so that a test can supply its own.
 *
 * @param language the system's language
 * @param calendar gives the date that is stored with each game
 * @param seeds for games whose seed the player did not choose
 * @param disk runs the reading and writing of files, one task at a time and in order
 * @param thinker runs long work, which is the bot's searches and the listing of replays, several at once if need be
 */
public record World(
        Device device,
        Home home,
        Language language,
        InstantSource calendar,
        LongSupplier seeds,
        Executor disk,
        Executor thinker) {
    /**
     * Returns the world of a real run: the player's own folders, the system's clock, random seeds and background
     * threads.
     */
    public static World of(Device device) {
        return new World(
                device,
                Home.of(System.getenv()),
                Language.system(System.getenv()),
                InstantSource.system(),
                World::freshSeed,
                Executors.newSingleThreadExecutor(daemons("disk")),
                Executors.newCachedThreadPool(daemons("thinker")));
    }

    private static ThreadFactory daemons(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Returns a seed that is short enough to type again. */
    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(1_000_000_000_000L);
    }
}
