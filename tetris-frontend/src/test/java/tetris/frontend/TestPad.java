package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Set;
import tetris.core.text.Line;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadState;
import tetris.frontend.input.PadStyle;

/** A gamepad that is plugged into a {@link Driver}. */
final class TestPad {
    private final Driver driver;
    private final InputDevice device;
    private final Set<PadButton> down = EnumSet.noneOf(PadButton.class);
    private int x;
    private int y;

    TestPad(Driver driver) {
        this(driver, "Pad", PadStyle.XBOX);
    }

    TestPad(Driver driver, String name, PadStyle style) {
        this.driver = driver;
        device = new InputDevice(name);
        driver.send(new Gesture.Plugged(device, name, style, PadState.AT_REST));
    }

    TestPad press(PadButton button) {
        down.add(button);
        return report();
    }

    TestPad release(PadButton button) {
        down.remove(button);
        return report();
    }

    /** Holds each of some buttons for a thirtieth of a second. */
    TestPad tap(String names) {
        for (String name : Line.words(names)) {
            press(PadButton.valueOf(name)).pass(33).release(PadButton.valueOf(name));
        }
        return this;
    }

    TestPad stick(int toX, int toY) {
        x = toX;
        y = toY;
        return report();
    }

    TestPad pass(long millis) {
        for (long left = millis; left > 0 && !driver.hasLeft(); left -= 11) {
            driver.jump(Math.min(left, 11) * 1_000_000);
        }
        return this;
    }

    /** Goes down to the row with a label. */
    TestPad select(String label) {
        for (int moves = 0; moves < driver.menu().rows().size() && !row().equals(label); moves++) {
            tap("DOWN");
        }
        assertThat(row()).isEqualTo(label);
        return this;
    }

    TestPad choose(String label) {
        return select(label).tap("A");
    }

    void unplug() {
        driver.send(new Gesture.Unplugged(device));
    }

    /** Returns the label of the row with the cursor. */
    String row() {
        return driver.menu().rows().get(driver.menu().selected()).cells().get(0);
    }

    private TestPad report() {
        driver.send(new Gesture.PadChanged(device, new PadState(down, x, y, 0, 0)));
        return this;
    }
}
