package tetris.frontend.input;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A button of a gamepad, under its name on an Xbox pad. A, B, X and Y are the buttons with those letters, wherever a pad
 * has them. The four directions are those of both the d-pad and the left stick.
 */
public enum PadButton {
    // What is printed on it in each PadStyle.
    UP("↑", "↑", "↑"),
    DOWN("↓", "↓", "↓"),
    LEFT("←", "←", "←"),
    RIGHT("→", "→", "→"),
    A("A", "✕", "A"),
    B("B", "○", "B"),
    X("X", "□", "X"),
    Y("Y", "△", "Y"),
    LB("LB", "L1", "L"),
    RB("RB", "R1", "R"),
    LT("LT", "L2", "ZL"),
    RT("RT", "R2", "ZR"),
    /** A click of the left stick. */
    LS("LS", "L3", "LS"),
    /** A click of the right stick. */
    RS("RS", "R3", "RS"),
    SELECT("Select", "Share", "−"),
    START("Start", "Options", "+");

    /** The name of a button's key is this, followed by its label. */
    static final String KEY_PREFIX = "Pad";

    private static final Map<String, PadButton> BY_KEY_NAME = new HashMap<>();

    static {
        for (PadButton button : values()) {
            for (PadStyle style : PadStyle.values()) {
                BY_KEY_NAME.put(button.key(style).name(), button);
            }
        }
    }

    private final String xbox;
    private final String playStation;
    private final String nintendo;

    PadButton(String xbox, String playStation, String nintendo) {
        this.xbox = xbox;
        this.playStation = playStation;
        this.nintendo = nintendo;
    }

    /** Returns the button that a key stands for, if the key is a gamepad's. */
    public static Optional<PadButton> of(Key key) {
        return Optional.ofNullable(BY_KEY_NAME.get(key.name()));
    }

    /** Returns the key that stands for it in hints, with the label that it has on one style of pad. */
    public Key key(PadStyle style) {
        String label = switch (style) {
            case XBOX -> xbox;
            case PLAYSTATION -> playStation;
            case NINTENDO -> nintendo;
        };
        return new Key(KEY_PREFIX + label);
    }

    /** Returns the key that stands for it where the label does not matter. */
    public Key key() {
        return key(PadStyle.XBOX);
    }

    /** Returns whether it is up, down, left or right. */
    public boolean isDirection() {
        return this == UP || this == DOWN || this == LEFT || this == RIGHT;
    }
}
