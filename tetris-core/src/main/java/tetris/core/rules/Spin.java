package tetris.core.rules;

/**
 * Whether a placement is a spin: the last move was a rotation, and the three-corner rule of T-spins holds or, where the
 * rules count that, the piece is immobile.
 */
public enum Spin {
    /** No spin. */
    NONE,
    /** Three corners are blocked, but only one of the two in front, beside the T's point; or the piece is immobile. */
    MINI,
    /**
     * Three corners are blocked, including both in front. A mini that used the fifth SRS test of a 90° rotation counts
     * too.
     */
    FULL
}
