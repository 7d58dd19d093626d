package tetris.fx.pad;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.sdl.SDLGamepad;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadState;
import tetris.frontend.input.PadStyle;

/** One pad that SDL has opened, in the kit's terms. */
final class SdlPad {
    /** Axes are rounded to this many percent, so that a stick's noise does not keep the window drawing. */
    private static final int AXIS_STEP = 5;

    private final InputDevice device;
    private final long handle;
    private PadState reported = PadState.AT_REST;

    SdlPad(int number, long handle) {
        device = new InputDevice("gamepad " + number);
        this.handle = handle;
    }

    Gesture.Plugged plugged() {
        reported = state();
        String name = Objects.requireNonNullElse(SDLGamepad.SDL_GetGamepadName(handle), device.name());
        return new Gesture.Plugged(device, name, style(), reported);
    }

    /** Returns its state, if that is not the one last reported. */
    Optional<Gesture.PadChanged> change() {
        PadState before = reported;
        reported = state();
        return reported.equals(before) ? Optional.empty() : Optional.of(new Gesture.PadChanged(device, reported));
    }

    Gesture.Unplugged close() {
        SDLGamepad.SDL_CloseGamepad(handle);
        return new Gesture.Unplugged(device);
    }

    private PadStyle style() {
        return switch (SDLGamepad.SDL_GetGamepadButtonLabel(handle, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH)) {
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_CROSS -> PadStyle.PLAYSTATION;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_B -> PadStyle.NINTENDO;
            default -> PadStyle.XBOX;
        };
    }

    private PadState state() {
        Set<PadButton> down = EnumSet.noneOf(PadButton.class);
        for (int code = 0; code <= SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT; code++) {
            if (SDLGamepad.SDL_GetGamepadButton(handle, code)) {
                byLabel(code).ifPresent(down::add);
            }
        }
        return new PadState(
                down,
                percent(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX),
                -percent(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY),
                percent(SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER),
                percent(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER));
    }

    /** SDL numbers buttons by their place, and Nintendo has A and B, and X and Y, the other way round. */
    private Optional<PadButton> byLabel(int code) {
        return switch (SDLGamepad.SDL_GetGamepadButtonLabel(handle, code)) {
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_A -> Optional.of(PadButton.A);
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_B -> Optional.of(PadButton.B);
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_X -> Optional.of(PadButton.X);
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_Y -> Optional.of(PadButton.Y);
            default -> byPlace(code);
        };
    }

    private static Optional<PadButton> byPlace(int code) {
        return Optional.ofNullable(
                switch (code) {
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH -> PadButton.A;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_EAST -> PadButton.B;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_WEST -> PadButton.X;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH -> PadButton.Y;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_BACK -> PadButton.SELECT;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_START -> PadButton.START;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK -> PadButton.LS;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK -> PadButton.RS;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER -> PadButton.LB;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER -> PadButton.RB;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP -> PadButton.UP;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN -> PadButton.DOWN;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT -> PadButton.LEFT;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> PadButton.RIGHT;
                    default -> null;
                });
    }

    private int percent(int axis) {
        double share = (double) SDLGamepad.SDL_GetGamepadAxis(handle, axis) / Short.MAX_VALUE;
        return AXIS_STEP * (int) Math.round(100 * share / AXIS_STEP);
    }
}
