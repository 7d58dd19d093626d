package tetris.fx;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/**
 * Runs a task on the JavaFX thread when a scene is due. A long wait uses a sleeping thread, since a JavaFX timer would
 * wake at every frame.
 */
final class FrameScheduler {
    /** A scene that is due within this time is drawn at the display's next frame, which keeps motion even. */
    private static final long FRAME = TimeUnit.SECONDS.toNanos(1) / 60;

    private final Runnable task;
    private final ScheduledThreadPoolExecutor sleeper = new ScheduledThreadPoolExecutor(1, work -> {
        Thread thread = new Thread(work, "frame-scheduler");
        thread.setDaemon(true);
        return thread;
    });
    private final AnimationTimer frames = new AnimationTimer() {
        @Override
        public void handle(long pulse) {
            task.run();
        }
    };
    private Optional<Future<?>> pending = Optional.empty();

    FrameScheduler(Runnable task) {
        this.task = task;
        sleeper.setRemoveOnCancelPolicy(true);
    }

    /** Replaces any earlier setting. An empty time means never. */
    void set(OptionalLong wake, long now) {
        pending.ifPresent(sleep -> sleep.cancel(false));
        pending = Optional.empty();
        if (wake.isPresent() && wake.getAsLong() - now <= FRAME) {
            frames.start();
            return;
        }
        frames.stop();
        wake.ifPresent(time -> pending =
                Optional.of(sleeper.schedule(() -> Platform.runLater(task), time - now, TimeUnit.NANOSECONDS)));
    }
}
