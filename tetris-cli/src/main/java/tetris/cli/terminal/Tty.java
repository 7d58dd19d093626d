package tetris.cli.terminal;

import java.io.IOError;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Signals;

/** The terminal while the game has it, and the promise to give it back as it was. */
final class Tty implements AutoCloseable {
    /** The second screen, no cursor, no wrapping, marked pastes and focus reports. */
    private static final String MODES_ON = "\033[?1049h\033[?25l\033[?7l\033[?2004h\033[?1004h";

    private static final String MODES_OFF = "\033[?1004l\033[?2004l\033[?7h\033[0m\033[2J\033[H\033[?25h\033[?1049l";
    private static final Map<String, Integer> ENDING_SIGNALS = Map.of("HUP", 1, "INT", 2, "TERM", 15);
    private static final int KILLED_BY_SIGNAL = 128;
    private static final int READ_MILLIS = 50;

    /** JLine logs its fallbacks to the very screen that the game is on. Kept here, since loggers are held weakly. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private final Terminal terminal;
    private final Attributes original;
    private final Optional<LineSettings> line;
    private final Consumer<Happening> happenings;
    private Optional<Thread> reader = Optional.empty();

    Tty(Terminal terminal, Consumer<Happening> happenings) {
        this.terminal = terminal;
        this.happenings = happenings;
        original = terminal.getAttributes();
        line = LineSettings.of(terminal);
    }

    /** Returns the program's own terminal, if it has one. */
    static Optional<Terminal> system() {
        try {
            return Optional.of(builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .build());
        } catch (IOException | IllegalStateException none) {
            return Optional.empty();
        }
    }

    static TerminalBuilder builder() {
        JLINE_LOG.setLevel(Level.OFF);
        // Where the native library cannot be unpacked, JLine falls back on the stty command.
        return TerminalBuilder.builder()
                .ffm(false)
                .jansi(false)
                .jna(false)
                .dumb(false)
                .nativeSignals(false)
                .encoding(StandardCharsets.UTF_8)
                .stdinEncoding(StandardCharsets.UTF_8)
                .stdoutEncoding(StandardCharsets.UTF_8);
    }

    void listenForSignals() {
        ENDING_SIGNALS.forEach((name, number) -> on(name, new Happening.Quit(KILLED_BY_SIGNAL + number)));
        on("TSTP", Happening.Signal.SUSPEND);
        on("CONT", Happening.Signal.CONTINUED);
        terminal.handle(Terminal.Signal.WINCH, signal -> happenings.accept(Happening.Signal.RESIZED));
    }

    /** Returns the number of colours that the terminal's description gives. */
    int colours() {
        return Objects.requireNonNullElse(terminal.getNumericCapability(InfoCmp.Capability.max_colors), 0);
    }

    Size size() {
        Size size = terminal.getSize();
        // A serial line reports no size.
        return size.getColumns() > 0 && size.getRows() > 0 ? size : new Size(80, 24);
    }

    /** Takes the terminal over. Nothing waits for an answer from it. */
    void enter() {
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        // Ctrl-C and Ctrl-Z are read as keys, as they must be under the keyboard protocols anyway.
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        if (reader.isEmpty()) {
            write(MODES_ON + KeySequences.KITTY_ON + Win32Keys.ON);
            Thread thread = new Thread(this::read, "keys");
            thread.setDaemon(true);
            thread.start();
            reader = Optional.of(thread);
        }
    }

    /** Gives the terminal back. */
    void leave() {
        write(Win32Keys.OFF + KeySequences.KITTY_OFF + MODES_OFF);
        // JLine changes the terminal's settings whenever it starts to read, so the reading must end first.
        reader.ifPresent(Tty::stop);
        reader = Optional.empty();
        terminal.setAttributes(original);
        line.ifPresent(LineSettings::restore);
    }

    /** Stops the program as Ctrl-Z does, and returns when the shell has continued it. */
    void suspend() {
        leave();
        Signals.registerDefault("TSTP");
        try {
            // Java cannot signal itself. The child stops with the rest of the group, so it ends only after "fg".
            new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP 0").start().waitFor();
        } catch (IOException | InterruptedException noJobControl) {
            // The game simply goes on, paused.
        }
        on("TSTP", Happening.Signal.SUSPEND);
        enter();
    }

    void write(String codes) {
        if (!codes.isEmpty()) {
            terminal.writer().write(codes);
            terminal.writer().flush();
        }
    }

    /** Asks the terminal to put a text on the clipboard. Not all of them do. */
    void copy(String text) {
        write("\033]52;c;" + Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8)) + "\033\\");
    }

    @Override
    public void close() {
        try (terminal) {
            leave();
        } catch (IOException | IOError hungUp) {
            // There is no terminal left to give back.
        }
        // Closing has written JLine's settings once more.
        line.ifPresent(LineSettings::restore);
    }

    private void on(String signal, Happening happening) {
        Signals.register(signal, () -> happenings.accept(happening));
    }

    private void read() {
        try {
            NonBlockingReader keys = terminal.reader();
            for (int next = 0;
                    next != NonBlockingReader.EOF && !Thread.currentThread().isInterrupted(); ) {
                next = keys.read(READ_MILLIS);
                if (next >= 0) {
                    happenings.accept(new Happening.Typed((char) next, System.nanoTime()));
                }
            }
        } catch (InterruptedIOException stopped) {
            return;
        } catch (IOException | IOError hungUp) {
            // The same as the end of the input.
        }
        if (!Thread.currentThread().isInterrupted()) {
            happenings.accept(new Happening.Quit(KILLED_BY_SIGNAL + 1));
        }
    }

    private static void stop(Thread thread) {
        thread.interrupt();
        try {
            thread.join(10L * READ_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
