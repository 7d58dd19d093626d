package tetris.cli.terminal;

import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import org.jline.utils.Signals;

/** Turns the process's signals into events, and stops the process for Ctrl-Z. */
final class JobControl {
    /** A shell reports a death by signal as this plus the signal's number. */
    private static final int KILLED_BY_SIGNAL = 128;

    static final int HUNG_UP = KILLED_BY_SIGNAL + 1;

    private static final Map<String, Integer> ENDING_SIGNALS = Map.of("HUP", 1, "INT", 2, "TERM", 15);

    /**
     * Java cannot signal itself, so a child stops the process group. Changing a terminal's settings stops a background
     * job again, so the child ends only once the job is in the foreground, or is killed.
     */
    private static final String STOP_UNTIL_FOREGROUND = "kill -s TSTP 0; stty \"$(stty -g)\"";

    private JobControl() {}

    static void listen(Consumer<TerminalEvent> events) {
        ENDING_SIGNALS.forEach((name, number) ->
                Signals.register(name, () -> events.accept(new TerminalEvent.Quit(KILLED_BY_SIGNAL + number))));
        Signals.register("TSTP", () -> events.accept(TerminalEvent.Signal.SUSPEND));
        Signals.register("CONT", () -> events.accept(TerminalEvent.Signal.CONTINUED));
    }

    /** Stops the process. {@code FOREGROUND} or a {@code Quit} follows, and then {@link #listen} is needed again. */
    static void suspend(Consumer<TerminalEvent> events) {
        Signals.registerDefault("TSTP");
        try {
            var unused = new ProcessBuilder("/bin/sh", "-c", STOP_UNTIL_FOREGROUND)
                    .redirectInput(ProcessBuilder.Redirect.INHERIT)
                    .start()
                    .onExit()
                    .thenAccept(child -> events.accept(
                            child.exitValue() > KILLED_BY_SIGNAL
                                    ? new TerminalEvent.Quit(child.exitValue())
                                    : TerminalEvent.Signal.FOREGROUND));
        } catch (IOException noShell) {
            events.accept(TerminalEvent.Signal.FOREGROUND);
        }
    }
}
