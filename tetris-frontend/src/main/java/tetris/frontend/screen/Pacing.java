package tetris.frontend.screen;

import java.util.concurrent.TimeUnit;
import tetris.frontend.input.Device;
import tetris.frontend.play.Flourishes;
import tetris.frontend.settings.Setting;

/** How often a moving picture is drawn. */
final class Pacing {
    private static final long TERMINAL_EFFECT_FRAME = TimeUnit.MILLISECONDS.toNanos(40);

    /** A window's clock and effects move all the time. A frontend that follows its display may draw at that rate instead. */
    private static final long WINDOW_FRAME = TimeUnit.SECONDS.toNanos(1) / 120;

    private static final long POLL = TimeUnit.MILLISECONDS.toNanos(15);

    private Pacing() {}

    /** Returns when to look again for the result of work on another thread. */
    static long poll(Context context) {
        return context.now + POLL;
    }

    /** Returns when to draw a game next, given when it next changes and whether its clock runs. */
    static long wake(Context context, long due, boolean running, Flourishes flourishes) {
        boolean flourishing = context.settings().get(Setting.EFFECTS) && flourishes.isBusy(context.now);
        if (context.world.device() == Device.WINDOW) {
            return running || flourishing ? Math.min(due, context.now + WINDOW_FRAME) : due;
        }
        return flourishing ? Math.min(due, context.now + TERMINAL_EFFECT_FRAME) : due;
    }
}
