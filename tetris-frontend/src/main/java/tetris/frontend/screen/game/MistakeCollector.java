package tetris.frontend.screen.game;

import java.util.List;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.frontend.mistakes.Deck;
import tetris.frontend.replay.ReviewedMove;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Pending;
import tetris.frontend.session.Tags;

/** Puts the worst moments of a review into the deck of the player's mistakes, and says so if any were new. */
final class MistakeCollector {
    private final Context context;
    private final Pending<Integer> added = new Pending<>();

    MistakeCollector(Context context) {
        this.context = context;
    }

    /** Starts to add the moments of one side, unless a bot played there. */
    void add(List<ReviewedMove> worst, Replay replay, Side side) {
        if (Deck.takes(replay, side)) {
            added.start(context.store
                    .deck()
                    .add(worst, Tags.of(replay).mode(), context.world.calendar().instant()));
        }
    }

    /** Shows the notice, once the cards are stored. */
    void poll() {
        added.take()
                .filter(count -> count > 0)
                .ifPresent(count -> context.notices.addNews(context.texts().get("mistakes.added", count)));
    }
}
