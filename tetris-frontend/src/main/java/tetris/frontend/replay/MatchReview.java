package tetris.frontend.replay;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.ToLongFunction;
import tetris.core.Match.Side;
import tetris.core.bot.Reason;
import tetris.core.format.Replay;
import tetris.frontend.session.Tags;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Axis;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;

/**
 * One player's reviews of the rounds of a match, and what they add up to. A game played alone is one round.
 *
 * @param rounds in the order of play
 * @param numbers each round's number in the match, from 1. They skip a round that is missing
 */
public record MatchReview(List<GameReview> rounds, List<Integer> numbers) {
    /** The graph repeats each round's value, so that it is drawn as a step. */
    private static final int POINTS_PER_ROUND = 16;

    private static final int PERCENT = 100;

    /** Sums up one round. */
    public MatchReview(GameReview round) {
        this(List.of(round), List.of(1));
    }

    /**
     * Judges one player in each of some {@linkplain Replay#viewable() viewable} replays, as {@link GameReview#of} does.
     *
     * @param side where that player is in the first of them
     */
    public static MatchReview of(List<Replay> replays, Side side, DoublePredicate goOn) {
        List<Side> sides = replays.stream()
                .map(round -> Sides.same(replays.get(0), side, round))
                .toList();
        long[] before = new long[replays.size() + 1];
        for (int i = 0; i < replays.size(); i++) {
            before[i + 1] = before[i]
                    + Sides.game(replays.get(i), sides.get(i)).landings().size();
        }
        double all = (double) Math.max(1, before[replays.size()]);
        List<GameReview> rounds = new ArrayList<>();
        for (int i = 0; i < replays.size() && goOn.test(before[i] / all); i++) {
            long start = before[i];
            long pieces = before[i + 1] - start;
            rounds.add(GameReview.of(replays.get(i), sides.get(i), done -> goOn.test((start + done * pieces) / all)));
        }
        return new MatchReview(List.copyOf(rounds), numbers(replays.subList(0, rounds.size())));
    }

    /** The score before a round tells its number, except that a draw leaves the score as it was. */
    private static List<Integer> numbers(List<Replay> replays) {
        List<Integer> numbers = new ArrayList<>();
        int number = 0;
        for (Replay round : replays) {
            number = Math.max(number, Tags.of(round).score().played()) + 1;
            numbers.add(number);
        }
        return List.copyOf(numbers);
    }

    public long wins() {
        return rounds.stream().filter(GameReview::won).count();
    }

    public long pieces() {
        return sum(round -> round.end().state().pieces());
    }

    public long mistakes() {
        return sum(GameReview::mistakes);
    }

    public double piecesPerSecond() {
        long millis = rounds.stream()
                .map(round -> round.end().state().time())
                .reduce(Duration.ZERO, Duration::plus)
                .toMillis();
        return millis == 0 ? 0 : pieces() * 1000.0 / millis;
    }

    /** Returns the rows of attack for each piece, including those that were spent on cancelling. */
    public double attackPerPiece() {
        return perPiece(sum(round -> round.end().state().position().tally().attack()));
    }

    /** Returns the presses that were wasted, for each piece. */
    public double faultsPerPiece() {
        return perPiece(sum(round -> round.end().finesse().faults()));
    }

    /** Returns how many mistakes there were for each reason, the most frequent first. */
    public Map<Reason, Long> kinds() {
        Map<Reason, Long> counts = new EnumMap<>(Reason.class);
        for (ReviewedMove move : moves()) {
            move.verdict()
                    .reason()
                    .filter(reason -> move.verdict().isMistake())
                    .ifPresent(reason -> counts.merge(reason, 1L, Long::sum));
        }
        Map<Reason, Long> sorted = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Collections.reverseOrder(Map.Entry.comparingByValue()))
                .forEachOrdered(kind -> sorted.put(kind.getKey(), kind.getValue()));
        return sorted;
    }

    /** Returns the few worst mistakes of all the rounds, the worst first. */
    public List<ReviewedMove> worst() {
        return ReviewedMove.worst(moves());
    }

    /** Returns the totals as they are shown, the mistakes first. */
    public List<Panel.Figure> figures(Texts texts) {
        return List.of(
                new Panel.Figure(texts.get("review.mistakes"), Long.toString(mistakes())),
                new Panel.Figure(texts.get("panel.pieces"), Long.toString(pieces())),
                new Panel.Figure(texts.get("panel.pace"), Numbers.ratio(piecesPerSecond(), 1, 2)),
                new Panel.Figure(texts.get("review.attack"), Numbers.ratio(attackPerPiece(), 1, 2)),
                new Panel.Figure(texts.get("review.faults"), Numbers.ratio(faultsPerPiece(), 1, 2)));
    }

    /** Returns the {@link #kinds} as they are shown. */
    public List<Panel.Figure> kindFigures(Texts texts) {
        return kinds().entrySet().stream()
                .map(kind -> new Panel.Figure(
                        texts.get("reason", kind.getKey()), kind.getValue().toString()))
                .toList();
    }

    /** Returns the share of each round's pieces that were mistakes. A single round has its own graph. */
    public ResultsView.Graph graph(Texts texts) {
        List<Double> shares = new ArrayList<>();
        for (GameReview round : rounds) {
            double share = (double) PERCENT
                    * round.mistakes()
                    / Math.max(1, round.moves().size());
            shares.addAll(Collections.nCopies(POINTS_PER_ROUND, share));
        }
        return rounds.size() == 1
                ? rounds.get(0).graph(texts)
                : ResultsView.Graph.of(texts.get("review.by-round"), shares, 1, Axis.counting(rounds.size()));
    }

    private List<ReviewedMove> moves() {
        return rounds.stream().flatMap(round -> round.moves().stream()).toList();
    }

    private double perPiece(long total) {
        return (double) total / Math.max(1, pieces());
    }

    private long sum(ToLongFunction<GameReview> count) {
        return rounds.stream().mapToLong(count).sum();
    }
}
