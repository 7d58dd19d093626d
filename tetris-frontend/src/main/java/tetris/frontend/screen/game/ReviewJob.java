package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import tetris.core.format.Replay;
import tetris.frontend.look.Look;
import tetris.frontend.present.GameViewBuilder;
import tetris.frontend.screen.Context;
import tetris.frontend.session.Round;
import tetris.frontend.session.Tags;
import tetris.frontend.view.GameView;
import tetris.frontend.view.View;

/** A review that is worked out off the input thread, and the progress bar that is shown until it is done. */
final class ReviewJob<T> {
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Context context;
    private final Round start;
    private final Tags tags;
    private final CompletableFuture<T> work;

    /** These two are shared with the threads that judge. */
    private volatile double progress;

    private volatile boolean wanted = true;

    /** Starts a job. It reports its progress, from 0 to 1, to the predicate that it is given, and stops on false. */
    ReviewJob(Context context, Replay replay, Function<DoublePredicate, T> job) {
        this.context = context;
        start = Round.start(List.of(replay.setup()));
        tags = Tags.of(replay);
        work = CompletableFuture.supplyAsync(() -> job.apply(this::report), context.world.thinker());
    }

    Optional<T> result() {
        return Optional.ofNullable(work.getNow(null));
    }

    void cancel() {
        wanted = false;
    }

    /** Returns when the progress bar is next redrawn. */
    long wake() {
        return context.now + REDRAW_NANOS;
    }

    /** Returns an empty field over the progress bar. */
    View view(Look look) {
        return view(look, context.texts().get("review.progress", (int) (100 * progress)));
    }

    View view(Look look, String status) {
        return new GameView(
                context.texts(look).get("title"),
                new GameViewBuilder(context.viewOptions(look), start, tags)
                        .reviewed()
                        .hidden(true)
                        .wells(),
                Optional.of(new GameView.Timeline(progress, status)),
                Optional.empty());
    }

    private boolean report(double done) {
        progress = done;
        return wanted;
    }
}
