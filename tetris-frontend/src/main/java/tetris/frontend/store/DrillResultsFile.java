package tetris.frontend.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tetris.frontend.Home;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.TextFiles;

/**
 * The file of {@link DrillResults}, for use by one thread. Each write adds this program's new tries to what the file
 * holds by then, under a lock, so two running games lose none of each other's. A damaged file is never written.
 */
public final class DrillResultsFile {
    private static final int MAX_BYTES = 10_000_000;

    private record Try(String drill, Optional<String> part, boolean success) {}

    private final Path file;
    private final List<Try> unsaved = new ArrayList<>();

    public DrillResultsFile(Home home) {
        file = home.drillResults();
    }

    /** Returns the stored results, with the tries that are not yet written. A damaged file counts as empty. */
    public DrillResults load(Consumer<FileProblem> problems) {
        try {
            return withUnsaved(stored());
        } catch (IOException | IllegalArgumentException e) {
            problems.accept(FileProblem.damaged(file, e));
            return withUnsaved(DrillResults.NONE);
        }
    }

    void add(String drill, Optional<String> part, boolean success) {
        unsaved.add(new Try(drill, part, success));
    }

    /** Writes the new tries. If the file is damaged they wait, since the player may mend or delete it. */
    void write() throws IOException {
        try {
            WriteLock.holding(
                    file, () -> TextFiles.write(file, withUnsaved(stored()).text()));
            unsaved.clear();
        } catch (IllegalArgumentException damaged) {
            throw new IOException(damaged.getMessage(), damaged);
        }
    }

    private DrillResults stored() throws IOException {
        return Files.exists(file) ? DrillResults.parse(TextFiles.read(file, MAX_BYTES)) : DrillResults.NONE;
    }

    private DrillResults withUnsaved(DrillResults stored) {
        DrillResults results = stored;
        for (Try one : unsaved) {
            results = results.after(one.drill, one.part, one.success);
        }
        return results;
    }
}
