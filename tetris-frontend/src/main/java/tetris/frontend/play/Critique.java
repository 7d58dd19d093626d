package tetris.frontend.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import tetris.core.bot.Review;
import tetris.core.bot.Verdict;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;
import tetris.core.search.Placement;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;
import tetris.frontend.view.ResultsView;

/**
 * The bot's verdict on each of the player's placements in a game.
 *
 * @param moments in the order of play
 */
public record Critique(List<Moment> moments) {
    private static final int WORST = 5;

    /**
     * One piece of the game.
     *
     * @param entry the game as the piece entered
     */
    public record Moment(Run entry, Verdict verdict) {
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

        /** Returns a line that names it in a list of mistakes. */
        public String heading(Texts texts) {
            return texts.get(
                    "review.moment", number(), Numbers.seconds(entry.state().time()), cost());
        }
    }

    /**
     * Judges a {@linkplain Replay#viewable() viewable} replay, which takes a few milliseconds for each piece.
     *
     * @param goOn is told the share that is done after each piece, and returns whether to judge the rest
     */
    public static Critique of(Replay replay, DoublePredicate goOn) {
        Review review = new Review(Bot.suited(Tags.of(replay.summary()).mode(), Review.STANDARD.player()));
        List<Replay.Landing> landings = replay.landings();
        boolean won = replay.summary().result().ending().equals(Optional.of(Ending.WON));
        List<Moment> moments = new ArrayList<>();
        Track track = new Track(replay);
        Track.Head place = track.start;
        for (int piece = 0; piece < landings.size() && goOn.test((double) piece / landings.size()); piece++) {
            place = track.entry(
                    place, piece, piece == 0 ? 0 : landings.get(piece - 1).tick());
            Run entry = place.run();
            // A piece that locked as it entered left nothing to choose.
            if (entry.state().pieces() == piece && entry.state().active().isPresent()) {
                Placement played = landings.get(piece).placement();
                Verdict verdict = won
                        ? review.judgeWon(entry.state(), played, landings.size() - 1L - piece)
                        : review.judge(entry.state(), played);
                moments.add(new Moment(entry, verdict));
            }
        }
        return new Critique(List.copyOf(moments));
    }

    /** Returns the few worst mistakes, the worst first. */
    public List<Moment> worst() {
        List<Verdict> verdicts = moments.stream().map(Moment::verdict).toList();
        return Review.worst(verdicts, WORST).stream()
                .map(verdict -> moments.get(verdicts.indexOf(verdict)))
                .toList();
    }

    public long mistakes() {
        return moments.stream().filter(moment -> moment.verdict.isMistake()).count();
    }

    /** Returns a line that sums the game up. */
    public String summary(Texts texts) {
        return texts.get("review.summary", mistakes(), moments.size());
    }

    /** Returns what each placement cost. In a game without mistakes the bars stay low. */
    public ResultsView.Graph graph(Texts texts) {
        double peak =
                moments.stream().mapToDouble(moment -> moment.verdict.loss()).reduce(1, Math::max);
        return new ResultsView.Graph(
                texts.get("review.graph", Numbers.ratio(peak, 1, 1)),
                moments.stream().map(moment -> moment.verdict.loss() / peak).toList());
    }
}
