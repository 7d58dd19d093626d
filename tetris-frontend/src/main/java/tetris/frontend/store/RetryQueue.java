package tetris.frontend.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.TextFiles;

/** The writes that have failed and are yet to be tried again. One thread writes, and any may ask what is waiting. */
final class RetryQueue {
    /** Something to put on the disk. */
    interface Write {
        void run() throws IOException;
    }

    private record Failed(Path file, Write write, String cause) {}

    private final Map<String, Failed> waiting = new ConcurrentSkipListMap<>();
    private final Consumer<FileProblem> problems;

    RetryQueue(Consumer<FileProblem> problems) {
        this.problems = problems;
    }

    /**
     * Writes now, or queues the write if that fails. It replaces any queued write of the same subject, such as a game
     * or a setting.
     */
    void write(String subject, Path file, Write write) {
        try {
            write.run();
            if (waiting.remove(subject) != null) {
                problems.accept(new FileProblem(FileProblem.Kind.RECOVERED, file, ""));
            }
        } catch (IllegalArgumentException pastALimit) {
            forget(subject);
            problems.accept(FileProblem.unsaved(file, pastALimit));
        } catch (IOException | OutOfMemoryError e) {
            Failed before = waiting.put(subject, new Failed(file, write, TextFiles.cause(e)));
            if (before == null || !before.file.equals(file)) {
                problems.accept(new FileProblem(FileProblem.Kind.DELAYED, file, TextFiles.cause(e)));
            }
        }
    }

    /** Runs a task once a subject has been written: at once, unless its write is still queued. */
    void after(String subject, Runnable task) {
        Failed failed = waiting.get(subject);
        if (failed == null) {
            task.run();
        } else {
            write(subject, failed.file, () -> {
                failed.write.run();
                task.run();
            });
        }
    }

    void retry() {
        waiting.forEach((subject, failed) -> write(subject, failed.file, failed.write));
    }

    void forget(String subject) {
        waiting.remove(subject);
    }

    boolean has(String subject) {
        return waiting.containsKey(subject);
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Returns what would be lost if the program ended now. */
    List<FileProblem> unsaved() {
        return waiting.values().stream()
                .map(failed -> new FileProblem(FileProblem.Kind.UNSAVED, failed.file, failed.cause))
                .distinct()
                .toList();
    }
}
