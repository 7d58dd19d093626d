package tetris.frontend.screen;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Work on another thread whose result a screen takes once, and without waiting for it. */
public final class Pending<T> {
    private Optional<CompletableFuture<T>> work = Optional.empty();

    /** Follows some work, in the place of any earlier. */
    public void start(CompletableFuture<T> started) {
        work = Optional.of(started);
    }

    /** Returns whether a result is yet to be taken. */
    public boolean isWaiting() {
        return work.isPresent();
    }

    /** Returns the result if it is ready, and then forgets the work. */
    public Optional<T> take() {
        Optional<T> result = work.filter(CompletableFuture::isDone).map(CompletableFuture::join);
        work = work.filter(unfinished -> result.isEmpty());
        return result;
    }
}
