package tetris.frontend.look;

/** What a look can show beside the well. One that a game has no use for is left out. */
public enum PanelKind {
    HOLD,
    NEXT,
    SCORE,
    LEVEL,
    /** The level over the end of its section. */
    SECTION,
    GRADE,
    LINES,
    TIME,
    /** The time for one row. */
    SPEED,
    /** Pieces a second. */
    PACE,
    /** The lead or lag on the personal best, in a race. */
    BEST,
    /** The rows of garbage that clears have earned. */
    ATTACK,
    FINESSE,
    /** The name of the last clear. */
    CLEAR,
    /** How many of each piece have come. */
    STATISTICS,
    /** The share of rows that went four at a time. */
    TETRIS_RATE,
    DIVIDER
}
