package tetris.core.bot;

/**
 * What is wrong with one placement beside a better one. Each constant describes the worse placement, and holds of the
 * two boards that the placements leave. A <em>covered</em> cell is an empty one with a block anywhere above it.
 */
public enum Reason {
    /** It tops out, at once or within the visible pieces, sooner than the better one. */
    TOP_OUT,
    /** It reaches the goal later. */
    LATER_FINISH,
    /** It covers an empty cell, and the better one is the same shape one column over, which covers none. Only a review gives it. */
    MISDROP,
    /** Only the better one empties the field. */
    MISSED_PERFECT_CLEAR,
    /** Only the better one clears rows with a spin. */
    MISSED_SPIN,
    /** Only the better one clears four rows. */
    MISSED_TETRIS,
    /** It ends a back-to-back chain that the better one keeps. */
    BROKEN_BACK_TO_BACK,
    /** It clears one to three rows without a spin, where the better one clears none. */
    BURN,
    /** It clears fewer rows. */
    MISSED_CLEAR,
    /** It adds covered cells, more than the better one does, and shuts some in from both sides. */
    HOLE,
    /** It adds covered cells, more than the better one does, but those are open to one side. */
    OVERHANG,
    /** It adds blocks above a covered cell, more than the better one does. */
    BURIED_HOLE,
    /** The better one fills or uncovers covered cells, and leaves fewer of them. */
    UNFIXED_HOLE,
    /** Only the better one leaves a slot for a T-spin. */
    NO_T_SLOT,
    /** It uses up a T without a spin, where the better one keeps that T. */
    WASTED_T,
    /** It covers the well, where two rows or more lacked only that cell. The better one leaves it open. */
    BLOCKED_WELL,
    /** It makes or deepens a gap of three rows or more beside the well, which only an I fills. */
    I_DEPENDENCY,
    /** It leaves bigger steps between neighbouring columns, apart from the well. */
    BUMPY,
    /** It leaves a higher stack. */
    HIGH,
    /** Nothing on the two boards accounts for the difference: the pieces that follow do better after the better one. */
    NEXT_PIECES
}
