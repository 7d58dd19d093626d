package tetris.frontend.tbp;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Kills some processes if this JVM is killed, when no code of its own can run. It is a shell that reads lists of process
 * ids from a pipe, which the system closes however the JVM ends. Without {@code /bin/sh}, as on Windows, it does
 * nothing.
 */
final class Watchdog implements AutoCloseable {
    /** It ignores the signals that a terminal sends to a whole job, and kills the last list at the end of its input. */
    private static final String SCRIPT =
            "trap '' HUP INT QUIT TSTP; ids=; while read -r line; do ids=$line; done; [ -z \"$ids\" ] || kill -s KILL $ids";

    private Optional<Process> shell = start();

    /** Replaces the list. An ended process is left out, since the system may give its id to another. */
    synchronized void guard(List<ProcessHandle> processes) {
        String ids = processes.stream()
                .filter(ProcessHandle::isAlive)
                .map(process -> Long.toString(process.pid()))
                .collect(Collectors.joining(" ", "", "\n"));
        try {
            if (shell.isPresent()) {
                shell.get().getOutputStream().write(ids.getBytes(US_ASCII));
                shell.get().getOutputStream().flush();
            }
        } catch (IOException gone) {
            close();
        }
    }

    /** Ends the shell, and nothing else. */
    @Override
    public synchronized void close() {
        shell.ifPresent(Process::destroyForcibly);
        shell = Optional.empty();
    }

    private static Optional<Process> start() {
        try {
            return Optional.of(new ProcessBuilder("/bin/sh", "-c", SCRIPT)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start());
        } catch (IOException noShell) {
            return Optional.empty();
        }
    }
}
