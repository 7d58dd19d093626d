package tetris.frontend.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import tetris.core.bot.Review;
import tetris.core.bot.Verdict;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;
import tetris.core.search.Placement;
import tetris.frontend.session.Tags;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Axis;
import tetris.frontend.view.ResultsView;

/**
 * The bot's verdict on each of the player's placements in a game.
 *
 * @param moves in the order of play
 */
public record GameReview(List<ReviewedMove> moves) {
    private static final int WORST = 5;

    /**
     * Judges a {@linkplain Replay#viewable() viewable} replay, which takes a few milliseconds for each piece.
     *
     * @param goOn is told the share that is done after each piece, and returns whether to judge the rest
     */
    public static GameReview of(Replay replay, DoublePredicate goOn) {
        Review review = new Review(Tags.of(replay).mode().suit(Review.STANDARD.player()));
        List<Replay.Landing> landings = replay.landings();
        boolean won = replay.summary().result().ending().equals(Optional.of(Ending.WON));
        List<ReviewedMove> moves = new ArrayList<>();
        ReplayTrack track = new ReplayTrack(replay);
        ReplayCursor cursor = track.start;
        for (int piece = 0; piece < landings.size() && goOn.test((double) piece / landings.size()); piece++) {
            cursor = track.entry(
                    cursor, piece, piece == 0 ? 0 : landings.get(piece - 1).tick());
            TrackedGame entry = cursor.game();
            // A piece that locked as it entered left nothing to choose.
            if (entry.state().pieces() == piece && entry.state().active().isPresent()) {
                Placement played = landings.get(piece).placement();
                Verdict verdict = won
                        ? review.judgeWon(entry.state(), played, landings.size() - 1L - piece)
                        : review.judge(entry.state(), played);
                moves.add(new ReviewedMove(entry, verdict));
            }
        }
        return new GameReview(List.copyOf(moves));
    }

    /** Returns the few worst mistakes, the worst first. */
    public List<ReviewedMove> worst() {
        List<Verdict> verdicts = moves.stream().map(ReviewedMove::verdict).toList();
        return Review.worst(verdicts, WORST).stream()
                .map(verdict -> moves.get(verdicts.indexOf(verdict)))
                .toList();
    }

    public long mistakes() {
        return moves.stream().filter(move -> move.verdict().isMistake()).count();
    }

    /** Returns a line that sums the game up. */
    public String summary(Texts texts) {
        return texts.get("review.summary", mistakes(), moves.size());
    }

    /** Returns what each placement cost. In a game without mistakes the bars stay low. */
    public ResultsView.Graph graph(Texts texts) {
        return ResultsView.Graph.of(
                texts.get("review.graph"),
                moves.stream().map(move -> move.verdict().loss()).toList(),
                2,
                Axis.counting(moves.size()));
    }
}
