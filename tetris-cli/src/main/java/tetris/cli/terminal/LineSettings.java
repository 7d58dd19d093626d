package tetris.cli.terminal;

import java.util.Optional;
import org.jline.nativ.CLibrary;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.AbstractPosixTerminal;

/**
 * A terminal's termios settings, saved whole. JLine's native provider writes only the fields that it knows, which sets
 * the line's speed to 0.
 */
final class LineSettings {
    private static final int STANDARD_OUTPUT = 1;

    private final CLibrary.Termios termios = new CLibrary.Termios();

    private LineSettings() {}

    /** Saves the current settings, if it is the program's own terminal and the native provider drives it. */
    static Optional<LineSettings> of(Terminal terminal) {
        if (terminal instanceof AbstractPosixTerminal posix
                && posix.getSystemStream() != null
                && posix.getProvider().name().equals("jni")) {
            return Optional.of(new LineSettings())
                    .filter(line -> CLibrary.tcgetattr(STANDARD_OUTPUT, line.termios) == 0);
        }
        return Optional.empty();
    }

    /** Puts back the speed and the other control flags, and leaves the rest as JLine has set it. */
    void restoreSpeed() {
        CLibrary.Termios current = new CLibrary.Termios();
        if (CLibrary.tcgetattr(STANDARD_OUTPUT, current) == 0) {
            current.c_cflag = termios.c_cflag;
            current.c_ispeed = termios.c_ispeed;
            current.c_ospeed = termios.c_ospeed;
            CLibrary.tcsetattr(STANDARD_OUTPUT, CLibrary.TCSANOW, current);
        }
    }

    void restore() {
        CLibrary.tcsetattr(STANDARD_OUTPUT, CLibrary.TCSANOW, termios);
    }
}
