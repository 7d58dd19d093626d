package tetris.cli.terminal;

import org.jline.nativ.Kernel32;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.AbstractWindowsTerminal;

/**
 * What a native Windows console needs beyond JLine's raw mode. JLine drops the console's key-up records. With virtual
 * terminal input the console sends releases and paste marks as characters, which JLine passes on.
 */
final class WindowsConsole {
    private static final int ENABLE_VIRTUAL_TERMINAL_INPUT = 0x200;

    private WindowsConsole() {}

    /** Must follow the last {@link Terminal#setAttributes}, which overwrites the mode. Closing the terminal undoes it. */
    static void enableSequences(Terminal terminal) {
        if (terminal instanceof AbstractWindowsTerminal<?>) {
            terminal.trackFocus(true);
            long input = Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE);
            int[] mode = new int[1];
            if (Kernel32.GetConsoleMode(input, mode) != 0) {
                Kernel32.SetConsoleMode(input, mode[0] | ENABLE_VIRTUAL_TERMINAL_INPUT);
            }
        }
    }
}
