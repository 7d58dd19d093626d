package tetris.frontend.screen;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import tetris.frontend.input.Device;
import tetris.frontend.look.Look;
import tetris.frontend.present.Effects;

/** Decides when a screen that changes by itself is next drawn. */
public final class Pacing {
    private static final long TERMINAL_FRAME = TimeUnit.MILLISECONDS.toNanos(40);

    /** A frontend that follows its display may draw effects at the display's rate instead. */
    private static final long WINDOW_FRAME = TimeUnit.SECONDS.toNanos(1) / 120;

    private static final long TENTH = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long POLL = TimeUnit.MILLISECONDS.toNanos(15);

    private Pacing() {}

    /** Returns when to look again for the result of work on another thread. */
    public static long poll(Context context) {
        return context.now + POLL;
    }

    /** Returns when to look again for something that nobody is waiting for. */
    public static long slowPoll(Context context) {
        return context.now + TENTH;
    }

    /** Returns when a running game's clock, which now shows {@code time}, moves on to the next tenth of a second. */
    public static long clock(Context context, Duration time) {
        // A terminal's clock shows whole seconds, and the session already wakes for those.
        return context.world.device() == Device.WINDOW
                ? context.now + TENTH - time.toNanosPart() % TENTH
                : Long.MAX_VALUE;
    }

    /** Returns when to draw a game next: at {@code due}, or at the next frame while an effect is moving. */
    public static long wake(Context context, long due, Look look, Effects effects) {
        long frame = context.world.device() == Device.WINDOW ? WINDOW_FRAME : TERMINAL_FRAME;
        return look.flair().effects() && effects.isBusy(context.now) ? Math.min(due, context.now + frame) : due;
    }
}
