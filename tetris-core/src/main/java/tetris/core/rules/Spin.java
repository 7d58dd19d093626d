package tetris.core.rules;

/** Whether a piece was turned into place, by the three-corner rule. */
public enum Spin {
    /** No spin. */
    NONE,
    /** Three corners are blocked, but only one of the two beside the point. */
    MINI,
    /** Three corners are blocked, among them both beside the point; or a mini by the last kick of a quarter turn. */
    FULL
}
