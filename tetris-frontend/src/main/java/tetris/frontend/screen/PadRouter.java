package tetris.frontend.screen;

import java.util.function.Consumer;
import tetris.core.text.SafeText;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.PadButton;
import tetris.frontend.pad.Gamepad;
import tetris.frontend.settings.Setting;

/** Takes the gestures of gamepads, and passes their buttons on as the presses and releases of keys. */
final class PadRouter {
    private final Context context;
    private final Consumer<Gesture> keys;

    PadRouter(Context context, Consumer<Gesture> keys) {
        this.context = context;
        this.keys = keys;
    }

    void send(Gesture.OfPad gesture) {
        InputDevice device = gesture.device();
        int deadZone = context.settings().get(Setting.DEAD_ZONE);
        if (gesture instanceof Gesture.Plugged plugged) {
            String name = SafeText.oneLine(plugged.name());
            context.pads.plug(device, new Gamepad(name, plugged.style(), plugged.state(), deadZone, listener(device)));
        } else if (gesture instanceof Gesture.PadChanged changed) {
            context.pads.find(device).ifPresent(pad -> pad.update(changed.state(), deadZone, context.now));
        } else {
            context.pads.find(device).ifPresent(pad -> {
                context.pads.unplug(device);
                context.notices.addNews(context.texts().get("pad.unplugged", pad.name()));
                keys.accept(new Gesture.Away());
            });
        }
    }

    void advance() {
        context.pads.all().forEach(pad -> pad.advance(context.now));
    }

    /** Returns when a pad next presses or repeats a button by itself. */
    long wake() {
        long wake = Screen.NEVER;
        for (Gamepad pad : context.pads.all()) {
            wake = Math.min(wake, pad.wake());
        }
        return wake;
    }

    private Gamepad.Listener listener(InputDevice device) {
        return new Gamepad.Listener() {
            @Override
            public Gamepad.Use use(PadButton button) {
                // Before the screen is asked, since what a button does depends on whose pad it is.
                context.pads.noteUse(device);
                return context.top()
                        .filter(screen -> screen.isBound(button.key()))
                        .map(screen -> screen.hardDrops(button.key(), device)
                                        && context.settings().get(Setting.DIAGONAL_GUARD)
                                ? Gamepad.Use.HARD_DROP
                                : Gamepad.Use.PLAY)
                        .orElse(Gamepad.Use.MENU);
            }

            @Override
            public void press(PadButton button) {
                keys.accept(new Gesture.Press(button.key(), button.key(), "", device));
            }

            @Override
            public void release(PadButton button) {
                keys.accept(new Gesture.Release(button.key(), device));
            }
        };
    }
}
