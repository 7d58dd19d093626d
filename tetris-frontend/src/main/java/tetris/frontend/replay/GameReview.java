package tetris.frontend.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tetris.core.Event;
import tetris.core.Match.Side;
import tetris.core.bot.Review;
import tetris.core.bot.Verdict;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.frontend.session.Tags;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Axis;
import tetris.frontend.view.ResultsView;

/**
 * The bot's verdict on each placement of one side of a game.
 *
 * @param moves in the order of play
 * @param end that side's game as it ended
 * @param won whether that side reached its goal or outlasted the other
 */
public record GameReview(List<ReviewedMove> moves, TrackedGame end, boolean won) {
    /** Counts the pieces that the threads have judged, and passes the share on to one listener at a time. */
    private static final class Progress {
        private final DoublePredicate goOn;
        private final int total;
        private int started;
        private boolean wanted = true;

        Progress(DoublePredicate goOn, int total) {
            this.goOn = goOn;
            this.total = total;
        }

        synchronized boolean startNext() {
            wanted = wanted && goOn.test((double) started++ / total);
            return wanted;
        }
    }

    /**
     * Judges one side of a {@linkplain Replay#viewable() viewable} replay, which takes a few milliseconds for each piece.
     * The pieces are shared out among all cores. No verdict depends on another, so their number changes nothing.
     *
     * @param goOn is told the share that is done before each piece, and returns whether to judge the rest
     */
    public static GameReview of(Replay replay, Side side, DoublePredicate goOn) {
        Review review = new Review(Tags.of(replay).mode().suit(Review.STANDARD.player()));
        Replay game = Sides.game(replay, side);
        boolean won = replay.winner()
                .map(side::equals)
                .orElse(replay.opponent().isEmpty()
                        && game.summary().result().ending().equals(Optional.of(Ending.WON)));
        ReplayTrack track = new ReplayTrack(game);
        List<Replay.Landing> landings = game.landings();
        List<TrackedGame> entries = entries(track, landings);
        List<Lock> locks = locks(entries, track.end.game());
        Progress progress = new Progress(goOn, landings.size());
        List<ReviewedMove> moves = IntStream.range(0, landings.size())
                .parallel()
                // A piece that locked as it entered left nothing to choose.
                .filter(piece -> progress.startNext()
                        && entries.get(piece).state().pieces() == piece
                        && entries.get(piece).state().active().isPresent())
                .mapToObj(piece -> {
                    TrackedGame entry = entries.get(piece);
                    Placement played = landings.get(piece).placement();
                    Verdict verdict = won
                            ? review.judgeWon(entry.state(), played, landings.size() - 1L - piece)
                            : review.judge(entry.state(), played);
                    return new ReviewedMove(entry, Review.inHindsight(verdict, locks.subList(piece, locks.size())));
                })
                .toList();
        return new GameReview(moves, track.end.game(), won);
    }

    /** Returns the game as each piece spawned. */
    private static List<TrackedGame> entries(ReplayTrack track, List<Replay.Landing> landings) {
        List<TrackedGame> entries = new ArrayList<>();
        ReplayCursor cursor = track.start;
        for (int piece = 0; piece < landings.size(); piece++) {
            cursor = track.entry(
                    cursor, piece, piece == 0 ? 0 : landings.get(piece - 1).tick());
            entries.add(cursor.game());
        }
        return entries;
    }

    /** Returns each piece's lock, which is the latest one when the next piece spawns or the game ends. */
    private static List<Lock> locks(List<TrackedGame> entries, TrackedGame end) {
        return Stream.concat(entries.stream().skip(1), Stream.of(end))
                .flatMap(game -> game.stats().lastLock().stream())
                .map(Event.Locked::lock)
                .toList();
    }

    /** Returns the few worst mistakes, the worst first. */
    public List<ReviewedMove> worst() {
        return ReviewedMove.worst(moves);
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
