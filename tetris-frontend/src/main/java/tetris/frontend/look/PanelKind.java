package tetris.frontend.look;

/** What a look can show beside the well. One that a game has no use for is left out. */
public enum PanelKind {
    HOLD,
    NEXT,
    /** The next piece, above the columns in which it will spawn. Several previews stand beside the well as usual. */
    NEXT_OVER_ENTRY,
    /** Stands for the figures that the mode leads with, drawn large. */
    HEADLINE,
    /** Stands for the mode's lesser figures. */
    FIGURES,
    SCORE,
    /** The best score in this game's table. */
    TOP,
    LEVEL,
    /** The level over the end of its section. */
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
    /** The time for one row. */
    SPEED,
    /** Pieces a second. */
    PACE,
    /** The lead or lag on the personal best, in a race. */
    BEST,
    /** The rows of garbage that clears have earned. */
    ATTACK,
    /** Attack a minute. */
    ATTACK_RATE,
    /** The length of the back-to-back chain. */
    BACK_TO_BACK,
    /** The rows of garbage that wait to rise. */
    GARBAGE,
    /** The rounds won, over those that win the match. */
    ROUNDS,
    /** Key presses for each piece. */
    KEYS,
    FINESSE,
    /** The name of the last clear. */
    CLEAR,
    /** How many of each piece have come. */
    STATISTICS,
    /** The share of rows that went four at a time. */
    TETRIS_RATE,
    /** The pieces since the last I. */
    DROUGHT,
    /** The rows cleared since the last tetris. */
    BURN,
    DIVIDER
}
