package tetris.frontend.view;

/** How a text should feel. */
public enum Tone {
    PLAIN,
    GOOD,
    BAD
}
