package tetris.frontend.present;

import java.time.Duration;
import tetris.frontend.text.Numbers;

/** How finely a game's clock is shown. Each change of its last digit costs a frame, so only a stopped clock is exact. */
public enum ClockFace {
    SECONDS,
    TENTHS,
    EXACT;

    /** Returns a time without the part that this face leaves out. */
    Duration truncate(Duration time) {
        return switch (this) {
            case SECONDS -> Duration.ofSeconds(time.toSeconds());
            case TENTHS -> Duration.ofMillis(time.toMillis() / 100 * 100);
            case EXACT -> time;
        };
    }

    String format(Duration time) {
        return switch (this) {
            case SECONDS -> Numbers.seconds(time);
            case TENTHS -> Numbers.tenths(time);
            case EXACT -> Numbers.millis(time);
        };
    }
}
