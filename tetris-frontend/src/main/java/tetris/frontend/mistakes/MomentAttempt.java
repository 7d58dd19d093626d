package tetris.frontend.mistakes;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.core.bot.Reason;
import tetris.core.bot.Verdict;
import tetris.core.search.Placement;
import tetris.frontend.drill.Attempt;
import tetris.frontend.drill.Judgement;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;

/** A try at a moment. Its first move succeeds unless the review would call it a mistake. */
abstract class MomentAttempt implements Attempt {
    final Moment moment;

    /** The move that was made in the game. */
    private final Placement original;

    /** What the last first move was, if it failed. It is set by the thread that judges. */
    private volatile Optional<Miss> miss = Optional.empty();

    /** A move that failed, and why the bot's is better. */
    private record Miss(Placement move, Reason reason) {}

    MomentAttempt(Moment moment, Placement original) {
        this.moment = moment;
        this.original = original;
    }

    /** Returns what is said after a success, given the praise for the move. */
    abstract String solved(String praise, Texts texts);

    @Override
    public CompletableFuture<Judgement> judge(List<TrackedGame> played, Executor thinker) {
        return CompletableFuture.supplyAsync(() -> judgeFirst(lastMove(played)), thinker);
    }

    @Override
    public Optional<Placement> hint(List<TrackedGame> played, GameState now) {
        if (played.isEmpty()) {
            Placement best = moment.best();
            if (Attempt.isStillPossible(best, now)) {
                return Optional.of(best);
            }
        }
        return Optional.of(moment.best(now));
    }

    @Override
    public String hintHeading(List<TrackedGame> played, Texts texts) {
        return miss.filter(any -> played.isEmpty())
                .map(failed -> texts.get("merit", failed.reason))
                .orElse(texts.get("mistakes.bot"));
    }

    @Override
    public Optional<Placement> wrongMove(List<TrackedGame> played) {
        return miss.filter(any -> played.isEmpty()).map(Miss::move);
    }

    static Placement lastMove(List<TrackedGame> played) {
        return Attempt.lockOf(played.get(played.size() - 1)).placement().canonical();
    }

    /** Returns a few words on any move. */
    static String remark(Verdict verdict, Texts texts) {
        if (!verdict.isMistake()) {
            return texts.get(verdict.loss() == 0 ? "mistakes.right" : "mistakes.close");
        }
        String reason = texts.get("reason", verdict.reason().orElseThrow());
        return String.join(
                "\n",
                texts.get("mistakes.wrong"),
                reason,
                texts.get("mistakes.cost", Numbers.ratio(verdict.loss(), 1, 1)));
    }

    private Judgement judgeFirst(Placement move) {
        Verdict verdict = moment.judge(move);
        miss = Optional.of(verdict).filter(Verdict::isMistake).map(wrong -> new Miss(move, moment.merit(wrong)));
        if (miss.isEmpty()) {
            return new Judgement(Judgement.Kind.SUCCESS, texts -> solved(remark(verdict, texts), texts));
        }
        return new Judgement(
                Judgement.Kind.FAILURE,
                texts -> remark(verdict, texts) + (move.equals(original) ? "\n" + texts.get("mistakes.same") : ""));
    }
}
