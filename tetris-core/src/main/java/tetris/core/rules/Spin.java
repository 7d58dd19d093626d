package tetris.core.rules;

/** Whether a placement is a T-spin: the last move was a rotation, and the three-corner rule holds. */
public enum Spin {
    /** No spin. */
    NONE,
    /** Three corners are blocked, but only one of the two in front, beside the T's point. */
    MINI,
    /**
     * Three corners are blocked, including both in front. A mini that used the fifth SRS test of a 90° rotation counts
     * too.
     */
    FULL
}
