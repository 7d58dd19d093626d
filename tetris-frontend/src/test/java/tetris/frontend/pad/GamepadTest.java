package tetris.frontend.pad;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.frontend.input.PadButton.A;
import static tetris.frontend.input.PadButton.DOWN;
import static tetris.frontend.input.PadButton.LEFT;
import static tetris.frontend.input.PadButton.RIGHT;
import static tetris.frontend.input.PadButton.UP;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadState;
import tetris.frontend.input.PadStyle;

/** In these tests Up hard-drops, and the dead zone is 40%. */
class GamepadTest implements Gamepad.Listener {
    private static final long MILLI = 1_000_000;
    private static final int DEAD_ZONE = 40;

    private final List<String> heard = new ArrayList<>();
    private Gamepad pad = plug(PadState.AT_REST);
    private boolean inMenu;
    private long now;

    @Override
    public Gamepad.Use use(PadButton button) {
        return inMenu ? Gamepad.Use.MENU : button == UP ? Gamepad.Use.HARD_DROP : Gamepad.Use.PLAY;
    }

    @Override
    public void press(PadButton button) {
        heard.add("+" + button);
    }

    @Override
    public void release(PadButton button) {
        heard.add("-" + button);
    }

    @Test
    void upAloneDropsOnceHoweverLongItIsHeld() {
        hold(19, UP);
        assertThat(heard).isEmpty();
        hold(1, UP);
        assertThat(heard).containsExactly("+UP");
        hold(500, UP, LEFT);
        hold(500, UP);
        hold(0);
        assertThat(heard).containsExactly("+UP", "+LEFT", "-LEFT", "-UP");
    }

    @Test
    void upThatIsBrushedBeforeDuringOrAfterAShiftDoesNotDrop() {
        hold(12, UP);
        hold(200, UP, LEFT);
        hold(50, LEFT);
        hold(200, UP, LEFT);
        hold(60, UP);
        hold(500);
        assertThat(heard).containsExactly("+LEFT", "-LEFT");
    }

    @Test
    void aThumbThatRollsFromAShiftToUpAndStaysDrops() {
        hold(200, RIGHT);
        hold(30, RIGHT, UP);
        hold(80, UP);
        assertThat(heard).containsExactly("+RIGHT", "-RIGHT", "+UP");
    }

    @Test
    void aSoftDropGoesWithAShift() {
        hold(0, DOWN, LEFT);
        assertThat(heard).containsExactly("+DOWN", "+LEFT");
    }

    @Test
    void theStickDropsOnlyWhenItPointsFirmlyUp() {
        for (int degrees = 0; degrees < 360; degrees++) {
            for (int tilt : List.of(38, 60, 100)) {
                heard.clear();
                double angle = Math.toRadians(degrees);
                tilt(500, (int) Math.round(tilt * Math.sin(angle)), (int) Math.round(tilt * Math.cos(angle)));
                tilt(500, 0, 0);
                boolean up = Math.min(degrees, 360 - degrees) < 27;
                assertThat(heard.contains("+UP")).as("%d° at %d", degrees, tilt).isEqualTo(up && tilt == 100);
                assertThat(heard.isEmpty()).as("%d° at %d", degrees, tilt).isEqualTo(tilt == 38 || (tilt == 60 && up));
            }
        }
    }

    @Test
    void aStickThatSpringsBackFromASoftDropDoesNotDrop() {
        tilt(300, 0, -100);
        tilt(10, 0, 80);
        tilt(300, 0, 0);
        assertThat(heard).containsExactly("+DOWN", "-DOWN");
    }

    @Test
    void aStickOrTriggerThatTremblesAtItsEdgePressesOnce() {
        for (int value : List.of(35, 40, 35, 45, 35, 40, 30)) {
            report(10, new PadState(Set.of(), value, 0, value, 0));
        }
        assertThat(heard).containsExactly("+RIGHT", "+LT", "-RIGHT", "-LT");
    }

    @Test
    void aDirectionIsHeldUntilBothTheStickAndTheDPadLetGo() {
        hold(10, LEFT);
        report(10, new PadState(Set.of(LEFT), -100, 0, 0, 0));
        tilt(10, -100, 0);
        assertThat(heard).containsExactly("+LEFT");
    }

    @Test
    void inAMenuAHeldDirectionRepeatsAndABrushedOneDoesNothing() {
        inMenu = true;
        hold(349, DOWN);
        assertThat(heard).containsExactly("+DOWN");
        hold(1 + 2 * 80, DOWN, RIGHT);
        hold(1000);
        assertThat(heard).containsExactly("+DOWN", "+DOWN", "+DOWN", "+DOWN", "-DOWN");
        assertThat(pad.wake()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aDirectionThatWaitedInAMenuDoesNotDropInTheGame() {
        inMenu = true;
        hold(10, UP, LEFT);
        inMenu = false;
        hold(500, UP);
        assertThat(heard).isEmpty();
    }

    @Test
    void whatIsHeldWhenThePadArrivesOrIsLetGoMustBePressedAfresh() {
        pad = plug(new PadState(Set.of(A), 0, 0, 0, 0));
        hold(10, A, LEFT);
        pad.letGo();
        hold(10, A, LEFT);
        hold(10);
        hold(10, A);
        assertThat(heard).containsExactly("+LEFT", "-LEFT", "+A");
    }

    private Gamepad plug(PadState first) {
        return new Gamepad("Pad", PadStyle.XBOX, first, DEAD_ZONE, this);
    }

    private void hold(int millis, PadButton... buttons) {
        report(millis, new PadState(Set.of(buttons), 0, 0, 0, 0));
    }

    private void tilt(int millis, int x, int y) {
        report(millis, new PadState(Set.of(), x, y, 0, 0));
    }

    private void report(int millis, PadState state) {
        pad.update(state, DEAD_ZONE, now);
        now += millis * MILLI;
        while (pad.wake() <= now) {
            pad.advance(pad.wake());
        }
    }
}
