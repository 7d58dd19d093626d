package tetris.fx.pad;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.system.Configuration;
import tetris.frontend.input.Gesture;

/** SDL's gamepad subsystem, and the pads that it has found. One thread must make every call. */
final class Sdl {
    private final SDL_Event event = SDL_Event.calloc();

    /** By SDL's number for each, which it never gives twice. */
    private final Map<Integer, SdlPad> pads = new LinkedHashMap<>();

    private Sdl() {}

    /**
     * Starts SDL, if it runs on this system.
     *
     * @param libraries the folder to unpack the native libraries into. LWJGL's own choice is a temporary folder, which
     *     other users can write to
     */
    static Optional<Sdl> start(Path libraries) {
        try {
            Configuration.SHARED_LIBRARY_EXTRACT_PATH.set(libraries.toString());
            // LWJGL explains a failure at length, to a player who may well have no pad.
            Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream()));
            // The JVM must get the signals, since it then saves the game.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
            // SDL does not know the window, so it cannot tell when that has the focus.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
            // Otherwise a PlayStation pad is switched to a mode that some other programs cannot read.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS, "auto");
            return SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD) ? Optional.of(new Sdl()) : Optional.empty();
        } catch (LinkageError | RuntimeException cannotLoad) {
            return Optional.empty();
        }
    }

    /** Returns what has happened since the last call. */
    List<Gesture.OfPad> poll() {
        List<Gesture.OfPad> gestures = new ArrayList<>();
        boolean eventful = false;
        while (SDLEvents.SDL_PollEvent(event)) {
            eventful = true;
            if (event.type() == SDLEvents.SDL_EVENT_GAMEPAD_ADDED) {
                open(event.gdevice().which()).map(SdlPad::plugged).ifPresent(gestures::add);
            } else if (event.type() == SDLEvents.SDL_EVENT_GAMEPAD_REMOVED) {
                Optional.ofNullable(pads.remove(event.gdevice().which()))
                        .map(SdlPad::close)
                        .ifPresent(gestures::add);
            }
        }
        // Whole states are read, so that both directions of a diagonal reach the kit together.
        if (eventful) {
            pads.values().forEach(pad -> pad.change().ifPresent(gestures::add));
        }
        return gestures;
    }

    /** Returns every pad as if it had just been plugged in. */
    List<Gesture.Plugged> plugged() {
        return pads.values().stream().map(SdlPad::plugged).toList();
    }

    boolean hasPads() {
        return !pads.isEmpty();
    }

    void quit() {
        event.free();
        SDLInit.SDL_Quit();
    }

    private Optional<SdlPad> open(int number) {
        long handle = pads.containsKey(number) ? 0 : SDLGamepad.SDL_OpenGamepad(number);
        return handle == 0
                ? Optional.empty()
                : Optional.of(pads.computeIfAbsent(number, key -> new SdlPad(number, handle)));
    }
}
