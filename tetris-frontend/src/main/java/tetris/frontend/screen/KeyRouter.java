package tetris.frontend.screen;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.pad.Gamepad;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Profile;

/** Hands gestures to the top screen. It tells a press from the system's repeats, and decides which key each acts as. */
final class KeyRouter {
    /** A key that is down: the key that it acts as, and the number of the screen on which it went down. */
    private record Held(Key actsAs, long screenNumber) {}

    private record DeviceKey(InputDevice device, Key key) {}

    /** What takes the keys. A screen's prompt counts as a screen of its own. */
    private record Focus(Screen screen, boolean prompting) {}

    private final Context context;
    private final Map<DeviceKey, Held> down = new HashMap<>();
    private Optional<Focus> focus = Optional.empty();
    private long screenNumber;
    private boolean bindingsChecked;

    KeyRouter(Context context) {
        this.context = context;
    }

    void send(Gesture gesture) {
        context.top().ifPresent(screen -> send(screen, gesture));
    }

    /** Returns a number that grows whenever another screen or prompt takes the keys. */
    long screenNumber() {
        Optional<Focus> current = context.top().map(screen -> new Focus(screen, screen.isPrompting()));
        if (!current.equals(focus)) {
            focus = current;
            screenNumber++;
        }
        return screenNumber;
    }

    private void send(Screen screen, Gesture gesture) {
        if (gesture instanceof Gesture.Tap tap && isButton(tap.key())) {
            screen.tap(PadButton.of(tap.key()).orElseThrow().key(), tap.device());
        } else if (gesture instanceof Gesture.Tap tap) {
            context.pads.noteUse(tap.device());
            checkBindings();
            if (!types(screen, tap.text())) {
                screen.tap(orBoundVariant(screen, tap.key()), tap.device());
            }
        } else if (gesture instanceof Gesture.Press press) {
            context.pads.noteUse(press.device());
            noteReleases(screen, press.key());
            checkBindings();
            press(screen, press);
        } else if (gesture instanceof Gesture.Release release) {
            noteReleases(screen, release.key());
            Optional.ofNullable(down.remove(new DeviceKey(release.device(), release.key())))
                    .ifPresent(held -> screen.release(held.actsAs(), release.device()));
        } else {
            if (gesture instanceof Gesture.Away) {
                down.clear();
                context.pads.all().forEach(Gamepad::letGo);
            } else if (gesture instanceof Gesture.Click || gesture instanceof Gesture.Paint) {
                context.pads.noteUse(gesture.device());
            }
            screen.handle(gesture);
        }
    }

    private void press(Screen screen, Gesture.Press press) {
        Held fresh = new Held(actsAs(screen, press), screenNumber());
        Held earlier = down.putIfAbsent(new DeviceKey(press.device(), press.exact()), fresh);
        boolean heldFromAnotherScreen = earlier != null && earlier.screenNumber() != fresh.screenNumber();
        if (heldFromAnotherScreen || types(screen, press.text())) {
            return;
        }
        if (earlier == null) {
            screen.press(fresh.actsAs(), press.device());
        } else {
            screen.repeat(earlier.actsAs());
        }
    }

    /** Shift and / act as {@code ?}, unless only / is bound: the player may be holding Shift for another action. */
    private static Key actsAs(Screen screen, Gesture.Press press) {
        if (!press.exact().equals(press.key())) {
            if (screen.isBound(press.exact()) || screen.isPrompting()) {
                return press.exact();
            }
        } else if (press.key().isModifier() || press.key().equals(Key.ENTER)) {
            return orBoundVariant(screen, press.key());
        }
        Key key = screen.knows(press.key()) ? press.key() : press.place();
        if (press.text().codePointCount(0, press.text().length()) != 1) {
            return key;
        }
        Key typed = Key.of(press.text().codePointAt(0));
        return screen.isBound(typed) || (screen.knows(typed) && !screen.isBound(key)) ? typed : key;
    }

    /**
     * Some keyboards cannot tell a key's variants apart, such as the left and right Shift. So an unbound plain key acts
     * as its first bound variant.
     */
    private static Key orBoundVariant(Screen screen, Key key) {
        return screen.isBound(key)
                ? key
                : key.variants().stream().filter(screen::isBound).findFirst().orElse(key);
    }

    /** Returns whether a key, or any of its variants, has an action on the top screen. */
    boolean isBound(Key key) {
        return context.top()
                .filter(screen -> screen.isBound(orBoundVariant(screen, key)))
                .isPresent();
    }

    private static boolean types(Screen screen, String text) {
        return !text.isEmpty() && screen.type(text);
    }

    private static boolean isButton(Key key) {
        return PadButton.of(key).isPresent();
    }

    private void noteReleases(Screen screen, Key key) {
        if (!context.releasesReported && !isButton(key)) {
            context.releasesReported = true;
            screen.keyboardChanged();
        }
    }

    /** Warns of bindings that cannot fire. It waits for the first key, which shows what kind of keyboard this is. */
    private void checkBindings() {
        if (!bindingsChecked) {
            bindingsChecked = true;
            for (Profile profile : Profile.values()) {
                for (Action action : profile.actions()) {
                    KeyWarnings.deadKey(context, profile, action).ifPresent(context.notices::add);
                }
            }
        }
    }
}
