package tetris.frontend.input;

/** Whose names are printed on a gamepad's buttons. */
public enum PadStyle {
    /** Also any pad of unknown make. */
    XBOX,
    PLAYSTATION,
    NINTENDO
}
