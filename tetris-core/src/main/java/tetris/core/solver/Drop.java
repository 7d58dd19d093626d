package tetris.core.solver;

/**
 * Which of the rules' moves a solution may use. A hard drop is a straight fall from above the stack, after any shifts
 * and rotations there.
 */
public enum Drop {
    /** Every move, tucks and spins included. */
    SOFT,
    /** Hard drops alone. */
    HARD,
    /** Every move for the T, and hard drops for the other pieces. */
    T_SOFT,
    /** Each T must spin, and the other pieces hard-drop. A mini counts, and no row need clear. */
    T_SPIN_ZERO,
    /** Each T must spin and clear a row or more, and the other pieces hard-drop. A mini counts. */
    T_SPIN_MINI,
    /** Each T must make a full T-spin that clears a row or more, and the other pieces hard-drop. */
    T_SPIN_SINGLE,
    /** Each T must make a full T-spin that clears two rows or more, and the other pieces hard-drop. */
    T_SPIN_DOUBLE,
    /** Each T must make a full T-spin that clears three rows, and the other pieces hard-drop. */
    T_SPIN_TRIPLE
}
