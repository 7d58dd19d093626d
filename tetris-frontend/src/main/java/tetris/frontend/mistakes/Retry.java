package tetris.frontend.mistakes;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.search.Placement;
import tetris.frontend.Mode;
import tetris.frontend.drill.Attempt;
import tetris.frontend.drill.Drill;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.drill.Judgement;
import tetris.frontend.replay.ReviewedMove;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Texts;

/**
 * The drill of one moment in a review. Its first move is judged as a card's is. Play then goes on with the pieces that
 * the game had, and each move gets a remark.
 *
 * @param queue the piece in play and those that followed it
 * @param bag what was left in the bag after those
 * @param original the move that was made in the game
 */
public record Retry(Moment moment, String queue, String bag, Placement original) implements Drill {
    /** The name under which its results are stored. */
    public static final String NAME = "review-retry";

    /** After about this many of the game's own pieces, they are dealt at random. */
    private static final int MAX_PIECES = 200;

    /** Returns the drill of the first of some moves, which run on to the end of their game. */
    public static Retry of(List<ReviewedMove> moves, Mode mode) {
        GameState first = moves.get(0).entry().state();
        Snapshot before = first.snapshot();
        StringBuilder queue = new StringBuilder(before.queue());
        for (int i = 1;
                i < Math.min(MAX_PIECES, moves.size())
                        && moves.get(i).number() == moves.get(0).number() + i;
                i++) {
            Snapshot now = moves.get(i).entry().state().snapshot();
            // The first hold of a game uses up one more piece.
            int dealt = before.hold().isEmpty() && !now.hold().isEmpty() ? 2 : 1;
            queue.append(now.queue().substring(Math.max(0, now.queue().length() - dealt)));
            before = now;
        }
        return new Retry(
                Moment.of(first, mode),
                queue.toString(),
                before.bag(),
                moves.get(0).verdict().played());
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String title(Texts texts) {
        return texts.get("review.retry");
    }

    @Override
    public String about(Texts texts) {
        return "";
    }

    @Override
    public Optional<Attempt> deal(long seed, DrillResults results) {
        return Optional.of(new RetryAttempt());
    }

    private final class RetryAttempt extends MomentAttempt {
        RetryAttempt() {
            super(Retry.this.moment, original);
        }

        @Override
        public Setup setup() {
            return moment.untimed().withQueue(queue).withBag(bag);
        }

        @Override
        public String task(List<TrackedGame> played, Texts texts) {
            return texts.get(played.isEmpty() ? "mistakes.retry.task" : "mistakes.retry.on");
        }

        @Override
        public CompletableFuture<Judgement> judge(List<TrackedGame> played, Executor thinker) {
            if (played.size() == 1) {
                return super.judge(played, thinker);
            }
            Moment entry = Moment.of(played.get(played.size() - 2).state(), moment.mode());
            if (entry.start().isOver()) {
                // Only a rotation or a hold as it spawned let the piece in.
                return CompletableFuture.completedFuture(Judgement.UNDECIDED);
            }
            return CompletableFuture.supplyAsync(() -> entry.judge(lastMove(played)), thinker)
                    .thenApply(verdict -> new Judgement(Judgement.Kind.UNDECIDED, texts -> remark(verdict, texts)));
        }

        @Override
        public boolean playsOn() {
            return true;
        }

        @Override
        String solved(String praise, Texts texts) {
            return praise;
        }
    }
}
