package tetris.frontend.screen.game;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.drill.Attempt;
import tetris.frontend.drill.Drill;
import tetris.frontend.drill.DrillRecord;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.screen.Context;

/** One sitting at a drill: it deals the tries, the next one ahead of time if that is slow, and counts each once. */
final class DrillRun {
    final Drill drill;
    private final Context context;
    private DrillResults results;
    private Optional<CompletableFuture<Optional<Attempt>>> ahead = Optional.empty();

    /** The try that was dealt last, until it has been counted. */
    private Optional<Attempt> uncounted = Optional.empty();

    DrillRun(Context context, Drill drill) {
        this.context = context;
        this.drill = drill;
        results = context.store.drills().results();
    }

    /** Returns the next try, or nothing if the drill has no more. */
    Optional<Attempt> deal() {
        Optional<Attempt> dealt = ahead.map(CompletableFuture::join).orElseGet(() -> drill.deal(seed(), results));
        if (drill.dealsAhead()) {
            long seed = seed();
            DrillResults known = results;
            ahead = Optional.of(CompletableFuture.supplyAsync(() -> drill.deal(seed, known), context.world.thinker()));
        }
        uncounted = dealt.filter(Attempt::isJudged);
        return dealt;
    }

    /** Counts the try that was dealt last and returns true, unless it has been counted already. */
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

    private long seed() {
        return context.world.seeds().getAsLong();
    }
}
