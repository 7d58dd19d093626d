package tetris.cli.terminal;

import java.util.Optional;
import org.jline.nativ.CLibrary;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.AbstractPosixTerminal;

/**
 * A terminal's settings as the system has them. JLine's native provider writes back only those that it knows of, and so
 * leaves the line's speed at 0.
 */
final class LineSettings {
    private static final int STANDARD_OUTPUT = 1;

    private final CLibrary.Termios termios = new CLibrary.Termios();

    private LineSettings() {}

    /** Returns the settings of the moment, if it is the program's own terminal and that provider drives it. */
    static Optional<LineSettings> of(Terminal terminal) {
        if (terminal instanceof AbstractPosixTerminal posix
                && posix.getSystemStream() != null
                && posix.getProvider().name().equals("jni")) {
            return Optional.of(new LineSettings())
                    .filter(line -> CLibrary.tcgetattr(STANDARD_OUTPUT, line.termios) == 0);
        }
        return Optional.empty();
    }

    void restore() {
        CLibrary.tcsetattr(STANDARD_OUTPUT, CLibrary.TCSANOW, termios);
    }
}
