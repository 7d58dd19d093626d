package tetris.core.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.bot.beam.BeamSearch;
import tetris.core.bot.beam.BeamSearch.Outcome;
import tetris.core.search.Placement;

/**
 * Judges the placements of a played game. It takes each one on its own and sees only what the player saw, so a game can
 * be reviewed piece by piece and in any order.
 *
 * @param player the bot that the placements are compared with
 */
public record Review(SearchPlayer player) {
    /**
     * Judges in the {@linkplain Style#of style that suits the game}. It reads two previews, since few people could follow
     * advice that rests on more.
     */
    public static final Review STANDARD =
            new Review(SearchPlayer.withNodes(3000).withPreviews(2));

    /** The share that counts of a loss that only an attacker has. In full, missed spins would hide the real blunders. */
    private static final double MISSED_SPIN_SHARE = 1 / 3.0;

    /** The cost of finishing a race one piece later. A hole costs 1, and spoils a row, which takes 2.5 pieces to fill. */
    private static final double COST_PER_PIECE = 0.4;

    /** The highest loss of a placement that does not lose the game. */
    private static final double MAX_SURVIVABLE = 8;

    /** The loss, before it is capped, of a placement that tops out sooner than the bot's choice. */
    private static final double LOSES = Double.POSITIVE_INFINITY;

    /** Outside a race, the stack that this many last pieces of a won game leave does not matter. */
    private static final int FREE_LAST_PIECES = 7;

    /** The review advises only placements that this pilot could reach under the game's gravity. */
    private static final Pilot PILOT = new Pilot(2);

    /** Returns this review judging by one style. {@link Style#SURVIVE} also makes a goal in rows a race, as a sprint is. */
    public Review withStyle(Style style) {
        return new Review(player.withStyle(style));
    }

    /**
     * Compares a placement with the bot's choice, by searching on from each with the same effort. Where the goal is in
     * reach, a later finish costs what it delays in a race, and nothing in a game for points.
     *
     * @param entry the game when the piece spawned, before any hold
     * @param played where that piece locked, or the one that hold brought in
     * @throws IllegalArgumentException if no piece is in play
     */
    public Verdict judge(GameState entry, Placement played) {
        return judge(entry, played, Verdict.FATAL);
    }

    /**
     * Judges as {@link #judge} does, in a game that the player went on to win. No placement threw that game away, and
     * none cost more than the pieces that were still needed after it.
     *
     * @param piecesAfter how many more pieces locked before the win
     * @throws IllegalArgumentException if no piece is in play
     */
    public Verdict judgeWon(GameState entry, Placement played, long piecesAfter) {
        long affected = player.races(entry.setup().goal()) ? piecesAfter : piecesAfter - FREE_LAST_PIECES;
        return judge(entry, played, Math.min(MAX_SURVIVABLE, Math.max(0, affected) * COST_PER_PIECE));
    }

    private Verdict judge(GameState entry, Placement locked, double maxLoss) {
        if (entry.active().isEmpty()) {
            throw new IllegalArgumentException("entry: no piece is in play");
        }
        Placement played = locked.canonical();
        Situation situation = PILOT.reachable(entry);
        Placement best = player.choose(situation);
        double loss = loss(player, situation, best, played);
        boolean topsOut = loss == LOSES;
        if (loss > 0 && loss != LOSES && player.style(situation).attacks()) {
            SearchPlayer stacker = player.withStyle(Style.SCORE);
            double plain = Math.min(loss, loss(stacker, situation, stacker.choose(situation), played));
            loss = plain + (loss - plain) * MISSED_SPIN_SHARE;
        }
        loss = Math.min(maxLoss, loss == LOSES ? Verdict.FATAL : Math.min(MAX_SURVIVABLE, loss));
        double room = Math.max(
                0, 1 - (double) entry.board().height() / entry.rules().field().height());
        if (loss == 0) {
            return new Verdict(entry.pieces(), played, played, 0, room, Optional.empty());
        }
        Reason reason = topsOut
                ? Reason.TOP_OUT
                : player.races(situation.goal())
                                && player.search(situation, List.of(best)).outcome() == Outcome.WON
                        ? Reason.LATER_FINISH
                        : player.reason(situation, best, played);
        return new Verdict(entry.pieces(), played, best, loss, room, Optional.of(reason));
    }

    /**
     * Returns the worst {@linkplain Verdict#isMistake() mistakes}, at most {@code count} of them, the worst first. They
     * are ranked by loss times {@linkplain Verdict#room() room}, because at the top of the field any slip is fatal, and
     * it is too late to try again from there.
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
        if (best.equals(played)) {
            return 0;
        }
        BeamSearch.Result advised = judge.search(situation, List.of(best));
        BeamSearch.Result actual = judge.search(situation, List.of(played));
        if (actual.outcome() == Outcome.LOST) {
            return advised.outcome() != Outcome.LOST || advised.pieces() > actual.pieces() ? LOSES : 0;
        } else if (advised.outcome() == Outcome.WON && judge.races(situation.goal())) {
            return Math.max(0, piecesToFinish(judge, situation, actual) - advised.pieces()) * COST_PER_PIECE;
        } else if (advised.outcome() != Outcome.OPEN || actual.outcome() != Outcome.OPEN) {
            return 0;
        }
        return Math.max(0, advised.score() - actual.score())
                / judge.weights(situation).holeCost();
    }

    /** Returns how many pieces a line needs to reach the goal, or one more than are visible if those are not enough. */
    private static int piecesToFinish(SearchPlayer judge, Situation situation, BeamSearch.Result line) {
        if (line.outcome() == Outcome.WON) {
            return line.pieces();
        }
        BeamSearch.Result longer = judge.withPreviews(Integer.MAX_VALUE).search(situation, List.of(line.placement()));
        return longer.outcome() == Outcome.WON ? longer.pieces() : longer.pieces() + 1;
    }
}
