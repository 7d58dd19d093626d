package tetris.core.rules;

/** Why a game is over. Rules choose among the first five; the others apply to every game. */
public enum Ending {
    /** A new piece overlapped the stack. */
    BLOCK_OUT,
    /** A piece locked entirely above the visible field, judged before rows clear. */
    LOCK_OUT,
    /** A piece locked with a cell above the visible field, judged before rows clear. */
    PARTIAL_LOCK_OUT,
    /** A piece locked without having fallen. */
    NO_FALL,
    /** A block was left in the top visible row, or above it, after a lock and its clears. */
    TOP_ROW,
    /** A piece locked while it overlapped the stack, which rules without {@link #BLOCK_OUT} let it do. */
    OVERLAP,
    /** Garbage pushed a block through the ceiling. */
    TOP_OUT,
    /** The game was given up, or a thousand pieces in a row locked with no button pressed. */
    ABANDONED,
    /** The player won: the goal or the last level was reached. */
    WON;

    boolean isOptional() {
        return compareTo(TOP_ROW) <= 0;
    }
}
