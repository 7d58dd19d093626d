package tetris.fx;

import static org.assertj.core.api.Assertions.assertThat;

import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;

/** A gamepad that SDL makes up, and reports as it does a real one. SDL must have started. */
final class VirtualPad {
    private final int number;
    private final long joystick;

    /** SDL knows a pad's make by its USB vendor and product. */
    VirtualPad(String name, int vendor, int product) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            number = SDLJoystick.SDL_AttachVirtualJoystick(SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .vendor_id((short) vendor)
                    .product_id((short) product)
                    .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) (SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1))
                    .name(stack.UTF8(name)));
        }
        joystick = SDLJoystick.SDL_OpenJoystick(number);
        assertThat(joystick).isNotZero();
    }

    void set(int button, boolean down) {
        SDLJoystick.SDL_SetJoystickVirtualButton(joystick, button, down);
    }

    /** Moves an axis to somewhere from -1 to 1. A trigger rests at -1. */
    void move(int axis, double to) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(joystick, axis, (short) (to * Short.MAX_VALUE));
    }

    void unplug() {
        SDLJoystick.SDL_CloseJoystick(joystick);
        SDLJoystick.SDL_DetachVirtualJoystick(number);
    }
}
