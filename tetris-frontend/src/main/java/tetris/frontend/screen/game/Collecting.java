package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.frontend.mistakes.Deck;
import tetris.frontend.replay.ReviewedMove;
import tetris.frontend.screen.Context;
import tetris.frontend.session.Tags;

/** Puts the worst moments of a review into the deck of the player's mistakes, and says so if any were new. */
final class Collecting {
    private final Context context;
    private Optional<CompletableFuture<Integer>> added = Optional.empty();

    Collecting(Context context) {
        this.context = context;
    }

    /** Starts to add the moments of one side, unless a bot played there. */
    void add(List<ReviewedMove> worst, Replay replay, Side side) {
        if (Deck.takes(replay, side)) {
            added = Optional.of(context.store
                    .deck()
                    .add(worst, Tags.of(replay).mode(), context.world.calendar().instant()));
        }
    }

    /** Gives the news once it is known. */
    void poll() {
        added.filter(CompletableFuture::isDone).map(CompletableFuture::join).ifPresent(count -> {
            added = Optional.empty();
            if (count > 0) {
                context.notices.addNews(context.texts().get("mistakes.added", count));
            }
        });
    }
}
