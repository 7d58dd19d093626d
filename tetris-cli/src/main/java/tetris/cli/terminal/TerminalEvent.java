package tetris.cli.terminal;

/** What the game's loop waits for. The reading thread and the signal handlers queue these. */
sealed interface TerminalEvent {
    /** A character arrived, at a time of {@link System#nanoTime}. */
    record Typed(char character, long time) implements TerminalEvent {}

    /** The program is to end, with an exit status. */
    record Quit(int status) implements TerminalEvent {}

    enum Signal implements TerminalEvent {
        /** The window was resized, or the player asked for a redraw. */
        REDRAW,
        SUSPEND,
        /** The process runs again after a stop, perhaps in the background. */
        CONTINUED,
        /** A suspended game is the shell's foreground job again. */
        FOREGROUND
    }
}
