package tetris.frontend.input;

/** What kind of frontend the kit runs in. */
public enum Device {
    /** Characters that are drawn only when they change: the clock shows whole seconds, and there is no sound. */
    TERMINAL,
    /** Pixels that are drawn at every frame of a game, and sound. */
    WINDOW
}
