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
    /** Judges a hundred pieces or more a second, in the {@linkplain Style#of style that suits the game}. */
    public static final Review STANDARD = new Review(SearchPlayer.withNodes(6000));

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
        long gap = Situation.isSame(best, played) ? 0 : worth(situation, best) - worth(situation, played);
        return gap <= 0
                ? new Verdict(entry.pieces(), played, played, 0)
                : new Verdict(entry.pieces(), played, best, Math.min(Verdict.FATAL, gap / holeCost(situation)));
    }

    /** Returns up to so many of the {@linkplain Verdict#isMistake() mistakes}, the worst first. */
    public static List<Verdict> worst(List<Verdict> verdicts, int count) {
        return verdicts.stream()
                .filter(Verdict::isMistake)
                .sorted(Comparator.comparingDouble(Verdict::loss).reversed())
                .limit(count)
                .toList();
    }

    private long worth(Situation situation, Placement first) {
        return player.search(situation, List.of(first)).worth();
    }

    /** What one shut-in cell under one block costs, which puts every style's losses on one scale. */
    private double holeCost(Situation situation) {
        Weights weights = player.weights(situation);
        return Math.max(
                1,
                -weights.of(Feature.HOLES, 1)
                        - weights.of(Feature.ROWS_WITH_HOLES, 1)
                        - weights.of(Feature.COVER, 1)
                        - weights.of(Feature.COLUMN_TRANSITIONS, 2)
                        - weights.of(Feature.ROW_TRANSITIONS, 2));
    }
}
