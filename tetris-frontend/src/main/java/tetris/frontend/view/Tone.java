package tetris.frontend.view;

/** Whether a text is good news, bad news or neither, which decides its colour. */
public enum Tone {
    PLAIN,
    GOOD,
    BAD
}
