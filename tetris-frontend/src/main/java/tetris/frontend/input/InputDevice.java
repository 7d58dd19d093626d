package tetris.frontend.input;

/**
 * A keyboard, or anything else with keys that a person plays on.
 *
 * @param name any text that tells it from the frontend's other devices
 */
public record InputDevice(String name) {
    /** The device of a gesture that names no other. */
    public static final InputDevice KEYBOARD = new InputDevice("keyboard");
}
