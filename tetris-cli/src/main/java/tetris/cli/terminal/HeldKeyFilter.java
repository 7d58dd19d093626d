package tetris.cli.terminal;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/**
 * Keeps a held key from acting on the next screen, in a terminal that reports no releases. There a held key shows only
 * in its rhythm: one tap, the system's repeat delay, and then taps in quick succession.
 *
 * <pre>
 * held:         x . . . . . . x x x x x x
 * struck twice: x . . . . . . x
 * </pre>
 *
 * So once the screen has changed, the same key after such a delay waits briefly, to see whether more of it follow. Taps
 * on the screen where a key was first struck never wait.
 */
final class HeldKeyFilter {
    private static final long MIN_REPEAT_DELAY = TimeUnit.MILLISECONDS.toNanos(180);
    private static final long MAX_REPEAT_DELAY = TimeUnit.MILLISECONDS.toNanos(750);

    /** Taps that come closer than this were typed ahead, or sent by a program. */
    private static final long MIN_REPEAT_INTERVAL = TimeUnit.MILLISECONDS.toNanos(12);

    private static final long MAX_REPEAT_INTERVAL = TimeUnit.MILLISECONDS.toNanos(95);

    private final LongSupplier screenNumber;
    private final Consumer<Gesture> kit;

    private Optional<Key> lastKey = Optional.empty();
    private long lastTime;
    private long struckOn;
    private boolean repeating;
    private Optional<Gesture.Tap> waiting = Optional.empty();

    HeldKeyFilter(LongSupplier screenNumber, Consumer<Gesture> kit) {
        this.screenNumber = screenNumber;
        this.kit = kit;
    }

    void accept(Gesture gesture, long time) {
        if (gesture instanceof Gesture.Tap tap) {
            tap(tap, time);
        } else {
            flush();
            kit.accept(gesture);
        }
    }

    /** Returns when {@link #expire} has something to do. */
    OptionalLong deadline() {
        return waiting.isPresent() ? OptionalLong.of(lastTime + MAX_REPEAT_INTERVAL) : OptionalLong.empty();
    }

    /** Passes on a tap that no repeat has followed. */
    void expire(long now) {
        if (now - lastTime >= MAX_REPEAT_INTERVAL) {
            flush();
        }
    }

    private void tap(Gesture.Tap tap, long time) {
        long gap = lastKey.equals(Optional.of(tap.key())) ? time - lastTime : Long.MAX_VALUE;
        lastKey = Optional.of(tap.key());
        lastTime = time;
        // Once repeats are under way, a slow link may bunch them up or spread them out.
        boolean quick = repeating ? gap < MIN_REPEAT_DELAY : gap >= MIN_REPEAT_INTERVAL && gap <= MAX_REPEAT_INTERVAL;
        boolean newScreen = screenNumber.getAsLong() != struckOn;
        if (newScreen && quick && (repeating || waiting.isPresent())) {
            repeating = true;
            waiting = Optional.empty();
            return;
        }
        flush();
        boolean firstRepeat = !repeating && gap >= MIN_REPEAT_DELAY && gap <= MAX_REPEAT_DELAY;
        repeating = quick && !newScreen;
        if (firstRepeat && screenNumber.getAsLong() != struckOn) {
            waiting = Optional.of(tap);
        } else {
            pass(tap);
        }
    }

    private void flush() {
        waiting.ifPresent(this::pass);
        waiting = Optional.empty();
    }

    private void pass(Gesture.Tap tap) {
        struckOn = screenNumber.getAsLong();
        kit.accept(tap);
    }
}
