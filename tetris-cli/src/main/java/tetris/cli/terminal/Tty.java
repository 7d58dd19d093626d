package tetris.cli.terminal;

import java.io.IOError;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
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

/** The terminal in raw mode, from {@link #enter} until {@link #close} gives it back as it was. */
final class Tty implements AutoCloseable {
    /** The alternate screen, no cursor, no wrapping, bracketed paste and focus reports. */
    private static final String MODES_ON = "\033[?1049h\033[?25l\033[?7l\033[?2004h\033[?1004h";

    private static final String MODES_OFF = "\033[?1004l\033[?2004l\033[?7h\033[0m\033[2J\033[H\033[?25h\033[?1049l";
    /** Reports of the mouse's buttons and drags, in the SGR form where the terminal has it. */
    private static final String MOUSE_ON = "\033[?1002h\033[?1006h";

    private static final String MOUSE_OFF = "\033[?1002l\033[?1006l";

    private static final int READ_MILLIS = 50;

    /** JLine logs its fallbacks to the very screen that the game is on. Kept here, since loggers are held weakly. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private final Terminal terminal;
    private final Optional<LineSettings> line;
    private final Consumer<TerminalEvent> events;
    private final boolean win32Mode = Win32Keys.isSafe(System.getenv());
    private Optional<Thread> reader = Optional.empty();
    private boolean mouseReported;
    private boolean closed;

    Tty(Terminal terminal, Consumer<TerminalEvent> events) {
        this.terminal = terminal;
        this.events = events;
        line = LineSettings.of(terminal);
    }

    /**
     * Opens the program's own terminal, and changes nothing in it yet.
     *
     * @throws IllegalStateException if there is none, or it cannot show a game
     */
    static Terminal system() {
        Terminal terminal;
        try {
            terminal = builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .build();
        } catch (IOException | IllegalStateException none) {
            throw new IllegalStateException("the game needs a terminal; 'tetris run' plays without one", none);
        }
        if (terminal.getStringCapability(InfoCmp.Capability.cursor_address) == null) {
            new Tty(terminal, event -> {}).close();
            throw new IllegalStateException("the game needs a terminal that can move its cursor, and TERM says that"
                    + " this one cannot; 'tetris run' plays without one");
        }
        return terminal;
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

    /** Returns the number of colours that the terminal's description gives. */
    int colours() {
        return Objects.requireNonNullElse(terminal.getNumericCapability(InfoCmp.Capability.max_colors), 0);
    }

    Size size() {
        Size size = terminal.getSize();
        // A serial line reports no size.
        return size.getColumns() > 0 && size.getRows() > 0 ? size : new Size(80, 24);
    }

    /** Takes the terminal over, or sets raw mode again. It never waits for the terminal to answer a query. */
    void enter() {
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        // Ctrl-C and Ctrl-Z are read as keys, as they must be under the keyboard protocols anyway.
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        line.ifPresent(LineSettings::restoreSpeed);
        WindowsConsole.enableSequences(terminal);
        if (reader.isEmpty()) {
            terminal.handle(Terminal.Signal.WINCH, signal -> events.accept(TerminalEvent.Signal.REDRAW));
            write(MODES_ON + KeySequences.KITTY_ON + (win32Mode ? Win32Keys.ON : ""));
            Thread thread = new Thread(this::read, "keys");
            thread.setDaemon(true);
            thread.start();
            reader = Optional.of(thread);
        }
    }

    void write(String codes) {
        if (!codes.isEmpty()) {
            terminal.writer().write(codes);
            terminal.writer().flush();
        }
    }

    /** Switches reports of the mouse on or off. While they are on, the terminal does not select text. */
    void reportMouse(boolean on) {
        if (on != mouseReported) {
            mouseReported = on;
            write(on ? MOUSE_ON : MOUSE_OFF);
        }
    }

    /** Asks the terminal to put a text on the clipboard. Not all of them do. */
    void copy(String text) {
        write("\033]52;c;" + Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8)) + "\033\\");
    }

    /** Gives the terminal back as it was. A second call does nothing. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (terminal) {
            reader.ifPresent(thread -> {
                reportMouse(false);
                write((win32Mode ? Win32Keys.OFF : "") + KeySequences.KITTY_OFF + MODES_OFF);
                // JLine changes the terminal's settings whenever it starts to read, so the reading must end first.
                stop(thread);
            });
        } catch (IOException | IOError hungUp) {
            // There is no terminal left to give back.
        }
        // JLine has restored the settings that it knows.
        line.ifPresent(LineSettings::restore);
    }

    private void read() {
        try {
            NonBlockingReader keys = terminal.reader();
            for (int next = 0;
                    next != NonBlockingReader.EOF && !Thread.currentThread().isInterrupted(); ) {
                next = keys.read(READ_MILLIS);
                if (next >= 0) {
                    events.accept(new TerminalEvent.Typed((char) next, System.nanoTime()));
                }
            }
        } catch (InterruptedIOException stopped) {
            return;
        } catch (IOException | IOError hungUp) {
            // The same as the end of the input.
        }
        if (!Thread.currentThread().isInterrupted()) {
            events.accept(new TerminalEvent.Quit(JobControl.HUNG_UP));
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
