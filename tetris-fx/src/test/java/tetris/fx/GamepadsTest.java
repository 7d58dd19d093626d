package tetris.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_GUIDE;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;
import static tetris.fx.TestWindow.runOnFx;

import com.sun.javafx.stage.WindowHelper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadState;
import tetris.frontend.input.PadStyle;
import tetris.fx.pad.PadPoller;

/** The real SDL, with pads that it makes up. */
class GamepadsTest {
    private static final int SONY = 0x054c;
    private static final int DUALSENSE = 0x0ce6;
    private static final int NINTENDO = 0x057e;
    private static final int SWITCH_PRO = 0x2009;

    @TempDir
    Path home;

    private final BlockingQueue<Gesture> heard = new LinkedBlockingQueue<>();
    private TestWindow window;
    private PadPoller poller;

    @BeforeEach
    void open() {
        window = new TestWindow(home, TestWindow.play("--mode practice --seed 1"));
        focus(true);
        // Windows cannot delete a library that is loaded, so these stay out of the temporary folder.
        Path libraries = Path.of("target", "native").toAbsolutePath();
        poller = TestWindow.onFx(() -> PadPoller.start(window.stage, libraries, gesture -> {
            window.desktop.send(gesture);
            heard.add(gesture);
        }));
        assertThat(poller.started().join()).isTrue();
    }

    @AfterEach
    void close() throws InterruptedException {
        poller.stop();
        window.close();
    }

    @Test
    void everyButtonTheStickAndATriggerReachTheKit() throws InterruptedException {
        VirtualPad pad = new VirtualPad("Test pad", 0, 0);
        Gesture.Plugged plugged = next(Gesture.Plugged.class);
        assertThat(plugged)
                .isEqualTo(new Gesture.Plugged(plugged.device(), "Test pad", PadStyle.XBOX, PadState.AT_REST));

        List<PadButton> buttons = new ArrayList<>();
        for (int code = 0; code <= SDL_GAMEPAD_BUTTON_DPAD_RIGHT; code++) {
            if (code != SDL_GAMEPAD_BUTTON_GUIDE) {
                buttons.addAll(tap(pad, code));
            }
        }
        assertThat(buttons).hasToString("[A, B, X, Y, SELECT, START, LS, RS, LB, RB, UP, DOWN, LEFT, RIGHT]");

        pad.move(SDL_GAMEPAD_AXIS_LEFTX, -0.5);
        assertThat(nextState()).isEqualTo(new PadState(Set.of(), -50, 0, 0, 0));
        pad.move(SDL_GAMEPAD_AXIS_LEFTY, -1);
        assertThat(nextState()).isEqualTo(new PadState(Set.of(), -50, 100, 0, 0));
        pad.move(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
        assertThat(nextState()).isEqualTo(new PadState(Set.of(), -50, 100, 0, 100));
    }

    @Test
    void aPadsButtonsGoByWhatIsPrintedOnThem() throws InterruptedException {
        VirtualPad nintendo = new VirtualPad("Switch", NINTENDO, SWITCH_PRO);
        assertThat(next(Gesture.Plugged.class).style()).isEqualTo(PadStyle.NINTENDO);
        assertThat(tap(nintendo, SDL_GAMEPAD_BUTTON_EAST)).containsExactly(PadButton.A);

        VirtualPad sony = new VirtualPad("DualSense", SONY, DUALSENSE);
        assertThat(next(Gesture.Plugged.class).style()).isEqualTo(PadStyle.PLAYSTATION);
        assertThat(tap(sony, SDL_GAMEPAD_BUTTON_SOUTH)).containsExactly(PadButton.A);
        assertThat(window.texts()).contains("✕", "Options");
    }

    @Test
    void unpluggingPausesAndAnotherPadResumes() throws InterruptedException {
        VirtualPad pad = new VirtualPad("First", 0, 0);
        next(Gesture.Plugged.class);
        pad.unplug();
        next(Gesture.Unplugged.class);
        assertThat(window.texts()).contains("Paused", "Unplugged: First");

        VirtualPad another = new VirtualPad("Second", 0, 0);
        next(Gesture.Plugged.class);
        tap(another, SDL_GAMEPAD_BUTTON_START);
        assertThat(window.texts()).doesNotContain("Paused");
    }

    @Test
    void aButtonThatGoesDownWithoutTheFocusDoesNothingEvenWhenThatReturns() throws InterruptedException {
        VirtualPad pad = new VirtualPad("First", 0, 0);
        next(Gesture.Plugged.class);
        focus(false);
        pad.set(SDL_GAMEPAD_BUTTON_START, true);
        // Its arrival shows that the poller has seen the button too.
        new VirtualPad("Second", 0, 0);
        next(Gesture.Plugged.class);

        focus(true);
        assertThat(next(Gesture.Plugged.class).state().buttons()).containsExactly(PadButton.START);
        next(Gesture.Plugged.class);
        pad.set(SDL_GAMEPAD_BUTTON_START, false);
        assertThat(nextState()).isEqualTo(PadState.AT_REST);
        assertThat(window.texts()).contains("Paused");
        tap(pad, SDL_GAMEPAD_BUTTON_START);
        assertThat(window.texts()).doesNotContain("Paused");
    }

    /** Returns the buttons that the kit heard of. */
    private Set<PadButton> tap(VirtualPad pad, int button) throws InterruptedException {
        pad.set(button, true);
        Set<PadButton> down = nextState().buttons();
        pad.set(button, false);
        assertThat(nextState()).isEqualTo(PadState.AT_REST);
        return down;
    }

    private PadState nextState() throws InterruptedException {
        return next(Gesture.PadChanged.class).state();
    }

    private <T extends Gesture> T next(Class<T> kind) throws InterruptedException {
        Gesture gesture = heard.poll(1, TimeUnit.MINUTES);
        assertThat(gesture).isInstanceOf(kind);
        return kind.cast(gesture);
    }

    /** Monocle has no window manager to move the focus. */
    private void focus(boolean focused) {
        runOnFx(() -> WindowHelper.setFocused(window.stage, focused));
    }
}
