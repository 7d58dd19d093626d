package tetris.frontend.view;

/** Something to hear. */
public enum Sound {
    MENU,
    COUNT,
    GO,
    SHIFT,
    TURN,
    HOLD,
    HARD_DROP,
    LOCK,
    CLEAR,
    /** A clear of four rows, or one with a spin. */
    BIG_CLEAR,
    SPIN,
    LEVEL_UP,
    GARBAGE,
    LOST,
    WON
}
