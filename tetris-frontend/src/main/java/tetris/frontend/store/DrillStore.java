package tetris.frontend.store;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tetris.frontend.Home;
import tetris.frontend.drill.DrillFile;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.files.FileProblem;

/** The part of the {@link Store} that keeps the player's drills and results.  */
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
    private final DiskQueue disk;
    private final Consumer<FileProblem> problems;
    private final DrillResultsFile results;

    DrillStore(Home home, DiskQueue disk, Consumer<FileProblem> problems) {
        this.home = home;
        this.disk = disk;

        this.problems = problems;
        results = new DrillResultsFile(home);
    }

    /** Returns the player's own drills. */
    public List<DrillFile> files() {
        return disk.ask(() -> new DrillFolder(home).all(problems)).join();
    }

    /** Saves a drill under its name. It takes the place of one with that name only if told to. */
    public Saving save(DrillFile drill, boolean replace) {
        return disk.ask(() -> {
                    try {
                        return new DrillFolder(home).save(drill, replace) ? Saving.SAVED : Saving.NAME_TAKEN;
                    } catch (IOException e) {
                        problems.accept(FileProblem.unsaved(home.drills(), e));
                        return Saving.FAILED;
                    }
                })
                .join();
    }

    public DrillResults results() {
        return disk.ask(() -> results.load(problems)).join();
    }

    /** Stores the result of one try, without waiting for the disk. */
    public void count(String drill, Optional<String> part, boolean success) {
        disk.later(() -> {
            results.add(drill, part, success);
            disk.retries.write("drill results", home.drillResults(), results::write);
        });
    }
}
