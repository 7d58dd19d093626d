package tetris.frontend.look;

/** A player's change to whatever look a game has. */
public enum Palette {
    /** The look's own colours and characters. */
    STANDARD,
    /** Colours that stay apart under the common kinds of colour blindness, and a mark on each piece. */
    COLOUR_BLIND,
    /** No character outside ASCII, for terminals that draw box characters badly or double width. */
    ASCII
}
