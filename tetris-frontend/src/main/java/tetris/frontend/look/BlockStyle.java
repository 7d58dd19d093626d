package tetris.frontend.look;

/** A player's choice of blocks, for the looks whose own are {@link Cells.Style#BEVELLED}. */
public enum BlockStyle {
    /** The look's own lit tiles. */
    BEVELLED,
    /** Rounded tiles of one colour, with gaps between them. */
    SOFT,
    /** Bright outlines around a dark middle. */
    NEON
}
