package tetris.frontend.replay;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import tetris.core.bot.Review;
import tetris.core.bot.Verdict;
import tetris.core.search.Placement;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;

/**
 * One placement of a game, with the bot's verdict on it.
 *
 * @param entry the game as the piece spawned
 */
public record ReviewedMove(TrackedGame entry, Verdict verdict) {
    private static final int WORST = 5;

    /** Returns the few worst mistakes among some moves, the worst first. */
    static List<ReviewedMove> worst(List<ReviewedMove> moves) {
        // Two rounds can have equal verdicts.
        IdentityHashMap<Verdict, ReviewedMove> byVerdict = new IdentityHashMap<>();
        moves.forEach(move -> byVerdict.put(move.verdict(), move));
        return Review.worst(moves.stream().map(ReviewedMove::verdict).toList(), WORST).stream()
                .map(byVerdict::get)
                .toList();
    }

    /** Returns which piece of the game it is, from 1. */
    public long number() {
        return verdict.piece() + 1;
    }

    /** Returns the bot's choice, if that is better than what was played. */
    public Optional<Placement> better() {
        return Optional.of(verdict.best()).filter(best -> verdict.loss() > 0);
    }

    /** Returns how much worse the placement was, as it is shown. */
    public String cost() {
        return Numbers.ratio(verdict.loss(), 1, 1);
    }

    /** Returns a few words on what is wrong with the placement, or nothing if it is as good as the bot's. */
    public String reason(Texts texts) {
        return verdict.reason().map(reason -> texts.get("reason", reason)).orElse("");
    }

    /** Returns a line that names it in a list of mistakes. */
    public String heading(Texts texts) {
        return texts.get("review.moment", number(), cost(), reason(texts));
    }
}
