package tetris.fx.pad;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import tetris.frontend.input.Gesture;

/**
 * Polls the gamepads on a thread of its own, and sends their gestures on the JavaFX thread. Without a window of its own,
 * SDL cannot wait for an event. If SDL does not load, there are simply no pads.
 */
public final class PadPoller {
    /** Loading SDL must not compete with drawing the first frames. */
    private static final long START_DELAY = TimeUnit.MILLISECONDS.toNanos(500);

    // The time between polls: while a pad is in use, while it lies untouched, and with no pad or no focus.
    private static final long IN_USE = TimeUnit.MILLISECONDS.toNanos(4);
    private static final long UNTOUCHED = TimeUnit.MILLISECONDS.toNanos(25);
    private static final long NO_PAD = TimeUnit.MILLISECONDS.toNanos(500);

    private static final long UNTOUCHED_AFTER = TimeUnit.SECONDS.toNanos(10);

    /** On macOS, SDL finds some pads only from the main run loop, which is JavaFX's thread. */
    private static final boolean NEEDS_JAVAFX_THREAD =
            System.getProperty("os.name", "").startsWith("Mac");

    private final Path libraries;
    private final Consumer<Gesture> kit;
    private final Thread thread = new Thread(this::run, "gamepads");
    private final AtomicBoolean refocused = new AtomicBoolean();
    private final CompletableFuture<Boolean> started = new CompletableFuture<>();
    private volatile boolean focused;
    private volatile boolean stopped;

    private PadPoller(Path libraries, Consumer<Gesture> kit) {
        this.libraries = libraries;
        this.kit = kit;
    }

    /**
     * Starts polling for a window.
     *
     * @param libraries the folder to unpack the native libraries into
     */
    public static PadPoller start(Stage stage, Path libraries, Consumer<Gesture> kit) {
        PadPoller poller = new PadPoller(libraries, kit);
        poller.focused = stage.isFocused();
        stage.focusedProperty().addListener((property, was, focused) -> poller.setFocused(focused));
        poller.thread.setDaemon(true);
        poller.thread.start();
        return poller;
    }

    /** Returns whether SDL has started, once that is known. */
    public CompletableFuture<Boolean> started() {
        return started;
    }

    /** Stops polling, and waits until SDL has let go of the pads. It must not be called on the JavaFX thread. */
    public void stop() throws InterruptedException {
        stopped = true;
        LockSupport.unpark(thread);
        thread.join();
    }

    private void setFocused(boolean now) {
        refocused.set(now);
        focused = now;
        LockSupport.unpark(thread);
    }

    private void run() {
        long due = System.nanoTime() + START_DELAY;
        while (due - System.nanoTime() > 0) {
            LockSupport.parkNanos(due - System.nanoTime());
        }
        Optional<Sdl> sdl = onSdlThread(() -> Sdl.start(libraries));
        started.complete(sdl.isPresent());
        sdl.ifPresent(this::poll);
    }

    private void poll(Sdl sdl) {
        long lastUse = System.nanoTime();
        while (!stopped) {
            List<Gesture.OfPad> gestures = onSdlThread(() -> read(sdl));
            if (!gestures.isEmpty()) {
                lastUse = System.nanoTime();
                Platform.runLater(() -> gestures.forEach(this::send));
            }
            boolean inUse = System.nanoTime() - lastUse < UNTOUCHED_AFTER;
            LockSupport.parkNanos(!focused || !sdl.hasPads() ? NO_PAD : inUse ? IN_USE : UNTOUCHED);
        }
        onSdlThread(() -> {
            sdl.quit();
            return true;
        });
    }

    /** When the focus returns, what is held was pressed for another window. So each pad starts afresh. */
    private List<Gesture.OfPad> read(Sdl sdl) {
        boolean afresh = refocused.getAndSet(false);
        List<Gesture.OfPad> gestures = new ArrayList<>(sdl.poll());
        if (afresh || !focused) {
            gestures.removeIf(Gesture.PadChanged.class::isInstance);
        }
        if (afresh) {
            gestures.addAll(sdl.plugged());
        }
        return gestures;
    }

    /** The focus may have gone since the poll. */
    private void send(Gesture gesture) {
        if (focused || !(gesture instanceof Gesture.PadChanged)) {
            kit.accept(gesture);
        }
    }

    private static <T> T onSdlThread(Supplier<T> work) {
        return NEEDS_JAVAFX_THREAD
                ? CompletableFuture.supplyAsync(work, Platform::runLater).join()
                : work.get();
    }
}
