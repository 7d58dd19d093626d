package tetris.cli.terminal;

/** What the game's loop waits for. The reading thread and the signal handlers queue these. */
sealed interface Happening {
    /** A character arrived, at a time of {@link System#nanoTime}. */
    record Typed(char character, long time) implements Happening {}

    /** The program is to end, with an exit status. */
    record Quit(int status) implements Happening {}

    enum Signal implements Happening {
        RESIZED,
        SUSPEND,
        CONTINUED
    }
}
