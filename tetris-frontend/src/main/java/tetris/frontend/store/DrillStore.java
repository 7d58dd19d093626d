package tetris.frontend.store;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tetris.frontend.Home;
import tetris.frontend.drill.DrillFile;
import tetris.frontend.drill.DrillResults;

/** The part of the {@link Store} that keeps the player's drills and results. It works on the store's own thread. */
public final class DrillStore {
    /** How saving a drill went. */
    public enum Saving {
        SAVED,
        /** Another drill has the name, and nothing was written. */
        NAME_TAKEN,
        /** The disk refused it, which has been reported as a {@link FileProblem}. */
        FAILED
    }

    private final Home home;
    private final Executor disk;
    private final RetryQueue retries;
    private final Consumer<FileProblem> problems;
    private final DrillResultsFile results;

    DrillStore(Home home, Executor disk, RetryQueue retries, Consumer<FileProblem> problems) {
        this.home = home;
        this.disk = disk;
        this.retries = retries;
        this.problems = problems;
        results = new DrillResultsFile(home);
    }

    /** Returns the player's own drills. */
    public List<DrillFile> files() {
        return ask(() -> new DrillFolder(home).all(problems));
    }

    /** Saves a drill under its name. It takes the place of one with that name only if told to. */
    public Saving save(DrillFile drill, boolean replace) {
        return ask(() -> {
            try {
                return new DrillFolder(home).save(drill, replace) ? Saving.SAVED : Saving.NAME_TAKEN;
            } catch (IOException e) {
                problems.accept(FileProblem.unsaved(home.drills(), e));
                return Saving.FAILED;
            }
        });
    }

    public DrillResults results() {
        return ask(() -> results.load(problems));
    }

    /** Stores the result of one try, without waiting for the disk. */
    public void count(String drill, Optional<String> part, boolean success) {
        disk.execute(() -> {
            results.add(drill, part, success);
            retries.write("drill results", home.drillResults(), results::write);
        });
    }

    private <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, disk).join();
    }
}
