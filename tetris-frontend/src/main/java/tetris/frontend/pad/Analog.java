package tetris.frontend.pad;

import java.util.EnumSet;
import java.util.Set;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadState;

/**
 * Reads a pad's stick and triggers as buttons. Each is released a little short of where it is pressed (hysteresis), so
 * that trembling at the edge gives only one press.
 */
final class Analog {
    /** What is held stays so down to this share of the limit at which it is pressed. */
    private static final double HYSTERESIS = 0.8;

    /** An axis counts if it is at least this share of the other. So the stick is diagonal from 27° off an axis. */
    private static final double DIAGONAL = 0.5;

    private static final int TRIGGER_PULL = 40;
    private static final int FULL_TILT = 100;

    private Set<PadButton> held = EnumSet.noneOf(PadButton.class);
    private boolean tilted;

    /** Returns the directions and triggers that are held in the pad's next state. The dead zone is in percent. */
    Set<PadButton> read(PadState state, int deadZone) {
        Set<PadButton> next = EnumSet.noneOf(PadButton.class);
        int x = state.stickX();
        int y = state.stickY();
        tilted = Math.hypot(x, y) >= (tilted ? deadZone * HYSTERESIS : deadZone);
        if (tilted) {
            addIfPast(next, x < 0 ? PadButton.LEFT : PadButton.RIGHT, Math.abs(x), DIAGONAL * Math.abs(y));
            addIfPast(next, y < 0 ? PadButton.DOWN : PadButton.UP, Math.abs(y), DIAGONAL * Math.abs(x));
        }
        addIfPast(next, PadButton.LT, state.leftTrigger(), TRIGGER_PULL);
        addIfPast(next, PadButton.RT, state.rightTrigger(), TRIGGER_PULL);
        held = next;
        return next;
    }

    /** Returns whether the stick is at least half way from the dead zone to its rim. */
    static boolean isPushedFirmly(PadState state, int deadZone) {
        return 2 * Math.hypot(state.stickX(), state.stickY()) >= deadZone + FULL_TILT;
    }

    private void addIfPast(Set<PadButton> next, PadButton button, int value, double limit) {
        if (value >= (held.contains(button) ? limit * HYSTERESIS : limit)) {
            next.add(button);
        }
    }
}
