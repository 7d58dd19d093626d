package tetris.cli;

import java.io.IOException;
import java.io.PrintWriter;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import tetris.cli.draw.TextWidth;

/** One line on standard error that fills as work is done, and is wiped at the end. It is drawn only on a terminal. */
public final class ProgressBar implements AutoCloseable {
    private static final int CELLS = 30;

    private final PrintWriter err;
    private final boolean visible;
    private String shown = "";

    ProgressBar(PrintWriter err, boolean visible) {
        this.err = err;
        this.visible = visible;
    }

    public static ProgressBar on(PrintWriter err) {
        try {
            return new ProgressBar(err, TerminalProvider.load("jni").isSystemStream(SystemStream.Error));
        } catch (IOException | LinkageError noNativeLibrary) {
            return new ProgressBar(err, false);
        }
    }

    /** Shows a share of the work, from 0 to 1. */
    public void show(double done) {
        show(done, "");
    }

    /** Shows a share of the work with a few words after it. */
    public void show(double done, String note) {
        int filled = (int) (done * CELLS);
        String line = "[" + "#".repeat(filled) + ".".repeat(CELLS - filled) + "] " + (int) (done * 100) + "%";
        // Spaces cover what is left of a longer line.
        line = TextWidth.padded((line + "  " + note).strip(), shown.length());
        if (visible && !line.equals(shown)) {
            shown = line;
            err.print("\r" + line);
            err.flush();
        }
    }

    /** Wipes the bar. It comes back if it is shown again. */
    @Override
    public void close() {
        if (!shown.isEmpty()) {
            err.print("\r" + " ".repeat(shown.length()) + "\r");
            shown = "";
            err.flush();
        }
    }
}
