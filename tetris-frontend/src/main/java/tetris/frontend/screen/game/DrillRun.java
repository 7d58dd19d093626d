package tetris.frontend.screen.game;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import tetris.frontend.drill.Attempt;
import tetris.frontend.drill.Drill;
import tetris.frontend.drill.DrillRecord;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.screen.Context;

/** One sitting at a drill: it deals the tries, the next one ahead of time if that is slow, and counts each once. */
final class DrillRun {
    final Drill drill;
    private final Context context;
    private final LongSupplier seeds;
    private DrillResults results;
    private Optional<CompletableFuture<Optional<Attempt>>> ahead = Optional.empty();

    /** The try in play, until it has been counted. */
    private Optional<Attempt> uncounted = Optional.empty();

    DrillRun(Context context, Drill drill, LongSupplier seeds) {
        this.seeds = seeds;
        this.context = context;
        this.drill = drill;
        results = context.store.drills().results();
    }

    /** Returns the next try, or nothing if the drill has no more. It never waits for a slow deal. */
    CompletableFuture<Optional<Attempt>> deal() {
        if (!drill.dealsAhead()) {
            return CompletableFuture.completedFuture(drill.deal(seeds.getAsLong(), results));
        }
        CompletableFuture<Optional<Attempt>> dealt = ahead.orElseGet(() -> dealAfter(CompletableFuture.allOf()));
        ahead = Optional.of(dealAfter(dealt));
        return dealt;
    }

    /** Notes that a try which was dealt is now in play. */
    void begin(Attempt attempt) {
        uncounted = Optional.of(attempt).filter(Attempt::isJudged);
    }

    /** Counts the try in play and returns true, unless it has been counted already. */
    boolean count(boolean success) {
        boolean counts = uncounted.isPresent();
        uncounted.ifPresent(attempt -> {
            attempt.count(success);
            results = results.after(drill.name(), attempt.part(), success);
            context.store.drills().count(drill.name(), attempt.part(), success);
        });
        uncounted = Optional.empty();
        return counts;
    }

    DrillRecord record() {
        return results.of(drill.name());
    }

    /** One deal follows another, so that the try which the player waits for has the processor to itself. */
    private CompletableFuture<Optional<Attempt>> dealAfter(CompletableFuture<?> earlier) {
        long seed = seeds.getAsLong();
        DrillResults known = results;
        return earlier.thenApplyAsync(done -> drill.deal(seed, known), context.world.thinker());
    }
}
