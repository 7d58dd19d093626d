package tetris.frontend.look;

/** What a look can show beside the well. One that a game has no use for is left out. */
public enum PanelKind {
    HOLD,
    NEXT,
    /** The next piece, above the columns in which it will spawn. With several previews it acts as {@link #NEXT}. */
    NEXT_OVER_ENTRY,
    /** A placeholder for the mode's main figures, which are drawn large. */
    HEADLINE,
    /** A placeholder for the mode's other figures. */
    FIGURES,
    SCORE,
    /** The best score in this game's table. */
    TOP,
    LEVEL,
    /** The level, and under it the level at which its section ends, as in TGM. */
    SECTION,
    /** The time that each section took. */
    SECTION_TIMES,
    GRADE,
    LINES,
    /** The rows that the goal still asks for. */
    LINES_LEFT,
    /** The same, where those are rows of garbage. */
    ROWS_LEFT,
    PIECES,
    TIME,
    TIME_LEFT,
    /** Gravity, as the time that a piece takes to fall one row. */
    SPEED,
    /** Pieces a second (PPS). */
    PACE,
    /** The lead or lag on the personal best, in a race. */
    BEST,
    /** The rows of garbage that clears have earned. */
    ATTACK,
    /** Attack a minute (APM). */
    ATTACK_RATE,
    /** The length of the back-to-back chain. */
    BACK_TO_BACK,
    /** The rows of garbage that wait to rise. */
    GARBAGE,
    /** The rounds won, out of the number that wins the match. */
    ROUNDS,
    /** Key presses for each piece. */
    KEYS,
    FINESSE,
    /** The name of the last clear. */
    CLEAR,
    /** How many of each piece have come. */
    STATISTICS,
    /** The share of cleared rows that were cleared by tetrises. */
    TETRIS_RATE,
    /** The pieces since the last I. */
    DROUGHT,
    /** The rows cleared since the last tetris. */
    BURN,
    DIVIDER
}
