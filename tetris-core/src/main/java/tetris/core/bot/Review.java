package tetris.core.bot;

import java.util.Comparator;
import java.util.List;
import tetris.core.GameState;
import tetris.core.search.Placement;

/**
 * A coach. It judges each placement of a played game on its own, seeing only what the player saw, so that a game can be
 * reviewed piece by piece and in any order.
 *
 * @param player whose judgement it is
 */
public record Review(SearchPlayer player) {
    /**
     * Judges in the {@linkplain Style#of style that suits the game}. It reads two previews, since advice that rests on
     * more is advice that few could follow.
     */
    public static final Review STANDARD =
            new Review(SearchPlayer.withNodes(3000).withPreviews(2));

    /** What counts of a loss that plain stacking would not see. In full, missed spins would hide the real blunders. */
    private static final double MISSED_SPIN_SHARE = 1 / 3.0;

    /** No move is advised that gravity would keep even these from making. */
    private static final Pilot QUICK_HANDS = new Pilot(2);

    /** Returns this review judging by one style, such as {@link Style#SURVIVE} for a sprint. */
    public Review withStyle(Style style) {
        return new Review(player.withStyle(style));
    }

    /**
     * Compares a placement with the bot's choice. Each is searched on from with the same effort.
     *
     * @param entry the game when the piece entered, before any hold
     * @param played where that piece locked, or the one that hold brought in
     * @throws IllegalArgumentException if no piece is in play
     */
    public Verdict judge(GameState entry, Placement played) {
        if (entry.active().isEmpty()) {
            throw new IllegalArgumentException("entry: no piece is in play");
        }
        Situation situation = QUICK_HANDS.reachable(entry);
        Placement best = player.choose(situation);
        double loss = loss(player, situation, best, played);
        if (loss > 0 && player.style(situation) == Style.ATTACK) {
            SearchPlayer stacker = player.withStyle(Style.SCORE);
            double plain = Math.min(loss, loss(stacker, situation, stacker.choose(situation), played));
            loss = plain + (loss - plain) * MISSED_SPIN_SHARE;
        }
        double room = Math.max(
                0, 1 - (double) entry.board().height() / entry.rules().field().height());
        return new Verdict(entry.pieces(), played, loss > 0 ? best : played, Math.min(Verdict.FATAL, loss), room);
    }

    /**
     * Returns up to so many of the {@linkplain Verdict#isMistake() mistakes}, the worst first. Each counts by its loss
     * times its room: at the top of the field any slip is fatal, and it is too late to try again from there.
     */
    public static List<Verdict> worst(List<Verdict> verdicts, int count) {
        return verdicts.stream()
                .filter(Verdict::isMistake)
                .sorted(Comparator.comparingDouble((Verdict verdict) -> verdict.loss() * verdict.room())
                        .reversed())
                .limit(count)
                .toList();
    }

    private static double loss(SearchPlayer judge, Situation situation, Placement best, Placement played) {
        if (Situation.isSame(best, played)) {
            return 0;
        }
        long gap = judge.search(situation, List.of(best)).worth()
                - judge.search(situation, List.of(played)).worth();
        return Math.max(0, gap) / holeCost(judge.weights(situation));
    }

    /** What one shut-in cell under one block costs, which puts every style's losses on one scale. */
    private static double holeCost(Weights weights) {
        return Math.max(
                1,
                -weights.of(Feature.HOLES, 1)
                        - weights.of(Feature.ROWS_WITH_HOLES, 1)
                        - weights.of(Feature.COVER, 1)
                        - weights.of(Feature.COLUMN_TRANSITIONS, 2)
                        - weights.of(Feature.ROW_TRANSITIONS, 2));
    }
}
