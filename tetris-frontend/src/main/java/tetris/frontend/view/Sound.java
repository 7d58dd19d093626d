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
    /** A clear of four rows or more. */
    BIG_CLEAR,
    /** A clear with a spin. */
    SPIN_CLEAR,
    PERFECT_CLEAR,
    /** Comes with the sound of the third, fourth and fifth clears in a row. */
    COMBO,
    /** Comes with each clear of a longer combo. */
    LONG_COMBO,
    SPIN,
    LEVEL_UP,
    GARBAGE,
    LOST,
    WON
}
