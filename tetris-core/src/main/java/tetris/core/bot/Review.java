package tetris.core.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.bot.beam.BeamSearch;
import tetris.core.bot.beam.BeamSearch.Outcome;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * Judges the placements of a played game. It takes each one on its own and sees only what the player saw, so a game can
 * be reviewed piece by piece and in any order.
 *
 * @param player the bot that the placements are compared with. It judges by its features, and never by a network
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

    /** The least loss of a misdrop. However well the bot could repair one, it was not what the player meant. */
    private static final double MISDROP = 1;

    /** What a misdrop was meant to be loses at most this much beside the bot's choice. */
    private static final double NEARLY_AS_GOOD = 1;

    /** A misdrop loses more than this beside what it was meant to be. */
    private static final double CLEARLY_BETTER = 0.25;

    /** Outside a race, the stack that this many last pieces of a won game leave does not matter. */
    private static final int FREE_LAST_PIECES = 7;

    /** The review advises only placements that this pilot could reach under the game's gravity. */
    private static final Pilot PILOT = new Pilot(2);

    /** A better placement, with the loss before it is capped. */
    private record Fault(Placement better, double loss, Optional<Reason> reason) {}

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
        Fault fault = fault(situation, played, maxLoss == Verdict.FATAL);
        double loss = Math.min(maxLoss, fault.loss == LOSES ? Verdict.FATAL : Math.min(MAX_SURVIVABLE, fault.loss));
        double room = Math.max(
                0, 1 - (double) entry.board().height() / entry.rules().field().height());
        return loss == 0
                ? new Verdict(entry.pieces(), played, played, 0, room, Optional.empty())
                : new Verdict(entry.pieces(), played, fault.better, loss, room, fault.reason);
    }

    private Fault fault(Situation situation, Placement played, boolean mayBeFatal) {
        Placement best = player.search(situation, situation.placements()).placement();
        double full = loss(player, situation, best, played);
        if (full == 0) {
            return new Fault(played, 0, Optional.empty());
        } else if (full == LOSES) {
            return new Fault(
                    best, LOSES, Optional.of(mayBeFatal ? Reason.TOP_OUT : player.reason(situation, best, played)));
        } else if (player.races(situation.goal())
                && player.search(situation, List.of(best)).outcome() == Outcome.WON) {
            return new Fault(best, full, Optional.of(Reason.LATER_FINISH));
        }
        double loss = player.style(situation).attacks() ? withAttackDiscounted(full, situation, played) : full;
        return meantInstead(situation, played, best)
                .map(meant -> new Fault(meant, Math.max(MISDROP, full), Optional.of(Reason.MISDROP)))
                .orElseGet(() -> new Fault(best, loss, Optional.of(player.reason(situation, best, played))));
    }

    private double withAttackDiscounted(double loss, Situation situation, Placement played) {
        double plain = Math.min(loss, loss(stacker(), situation, stacker().choose(situation), played));
        return plain + (loss - plain) * MISSED_SPIN_SHARE;
    }

    /**
     * Returns what a misdrop was meant to be. The played piece must cover a cell. The same shape one column over must cover
     * none, be clearly better, and be nearly as good as the bot's choice.
     */
    private Optional<Placement> meantInstead(Situation situation, Placement played, Placement best) {
        Position position = situation.position();
        if (CoveredCells.by(position.place(played)).isEmpty()) {
            return Optional.empty();
        }
        return situation.placements().stream()
                .filter(meant -> meant.piece().equals(played.piece())
                        && meant.turn() == played.turn()
                        && Math.abs(meant.x() - played.x()) == 1)
                .filter(meant -> CoveredCells.by(position.place(meant)).isEmpty())
                .filter(meant -> loss(player, situation, best, meant) <= NEARLY_AS_GOOD)
                .filter(meant -> loss(player, situation, meant, played) > CLEARLY_BETTER
                        || loss(stacker(), situation, meant, played) > CLEARLY_BETTER)
                .min(Comparator.comparingDouble(meant -> loss(player, situation, best, meant)));
    }

    /** Returns a second opinion, from a bot that wants a clean stack and cares nothing for spins. */
    private SearchPlayer stacker() {
        return player.withStyle(Style.SCORE);
    }

    /**
     * Looks at a verdict again in the light of how the player went on. A placement that their own next pieces made good, as
     * in an opener or a planned spin, has no loss. A loss never rises, so nobody is blamed for what they could not see.
     *
     * @param locks the judged piece's lock, and then all the later ones of that game. Only the first few are read
     */
    public static Verdict inHindsight(Verdict verdict, List<Lock> locks) {
        Hindsight hindsight = new Hindsight(locks.subList(0, Math.min(locks.size(), Hindsight.OPENER_PIECES)));
        return verdict.reason()
                        .filter(reason -> hindsight.madeGood(reason, verdict.best()))
                        .isPresent()
                ? new Verdict(verdict.piece(), verdict.played(), verdict.played(), 0, verdict.room(), Optional.empty())
                : verdict;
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
