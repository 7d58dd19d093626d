package tetris.frontend.input;

import java.util.Set;

/**
 * All that is held on a gamepad at one moment. The kit turns the stick and the triggers into buttons.
 *
 * @param buttons those that are down, with the d-pad's directions
 * @param stickX of the left stick, from -100 (left) to 100 (right)
 * @param stickY of the left stick, from -100 (down) to 100 (up)
 * @param leftTrigger from 0 to 100
 * @param rightTrigger from 0 to 100
 */
public record PadState(Set<PadButton> buttons, int stickX, int stickY, int leftTrigger, int rightTrigger) {
    /** A pad that nobody touches. */
    public static final PadState AT_REST = new PadState(Set.of(), 0, 0, 0, 0);

    /** Copies the set. */
    public PadState {
        buttons = Set.copyOf(buttons);
    }
}
