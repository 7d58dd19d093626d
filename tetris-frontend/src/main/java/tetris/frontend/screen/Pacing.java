package tetris.frontend.screen;

import java.util.concurrent.TimeUnit;
import tetris.frontend.input.Device;
import tetris.frontend.present.Effects;
import tetris.frontend.settings.Setting;

/** How often a moving picture is drawn. */
public final class Pacing {
    private static final long TERMINAL_EFFECT_FRAME = TimeUnit.MILLISECONDS.toNanos(40);

    /** A window's clock and effects move all the time. A frontend that follows its display may draw at that rate instead. */
    private static final long WINDOW_FRAME = TimeUnit.SECONDS.toNanos(1) / 120;

    private static final long POLL = TimeUnit.MILLISECONDS.toNanos(15);

    private Pacing() {}

    /** Returns when to look again for the result of work on another thread. */
    public static long poll(Context context) {
        return context.now + POLL;
    }

    /** Returns when to draw a game next, given when it next changes and whether its clock runs. */
    public static long wake(Context context, long due, boolean running, Effects effects) {
        boolean animating = context.settings().get(Setting.EFFECTS) && effects.isBusy(context.now);
        if (context.world.device() == Device.WINDOW) {
            return running || animating ? Math.min(due, context.now + WINDOW_FRAME) : due;
        }
        return animating ? Math.min(due, context.now + TERMINAL_EFFECT_FRAME) : due;
    }
}
