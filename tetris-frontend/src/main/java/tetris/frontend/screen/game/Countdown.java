package tetris.frontend.screen.game;

import java.util.concurrent.TimeUnit;
import tetris.frontend.screen.Context;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Sound;

/** The 3, 2, 1 before play begins or goes on. */
final class Countdown {
    private static final int COUNTS = 3;

    private final Context context;
    private long start;
    private long end;

    /** How many of the numbers have been shown. */
    private int counted;

    Countdown(Context context) {
        this.context = context;
    }

    void restart() {
        restart(context.now + TimeUnit.MILLISECONDS.toNanos(context.settings().get(Setting.COUNTDOWN)));
    }

    /** Counts from now until a given time. */
    void restart(long until) {
        start = context.now;
        end = until;
        counted = 0;
    }

    /** Sounds each number that has come up, and returns whether the countdown has ended. */
    boolean advance() {
        if (context.now >= end) {
            context.sounds.add(Sound.GO);
            return true;
        }
        while (context.now >= wake()) {
            counted++;
            context.sounds.add(Sound.COUNT);
        }
        return false;
    }

    /** Returns the number to show. */
    int number() {
        return COUNTS + 1 - counted;
    }

    /** Returns when the next number comes up, or play begins. */
    long wake() {
        return start + (end - start) * counted / COUNTS;
    }

    long end() {
        return end;
    }
}
