package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.bot.Duel;
import tetris.core.text.SafeText;

/** Counts the games of {@code tetris duel}, and words what it prints. */
final class DuelReport {
    /** A sequential probability ratio test of whether the first player is stronger by {@code elo1}, or by {@code elo0}. */
    record Sprt(int elo0, int elo1) {}

    /** A game, and the real time that each side took over its pieces. */
    record Game(Duel duel, Map<Side, TimedPlayer.Total> times) {}

    /** An outside bot is over time if it passes its thinking time by half, and by more than messages can explain. */
    private static final double OVER_TIME_SHARE = 0.5;

    private static final double OVER_TIME_MILLIS = 50;

    private final List<String> names;
    private final List<Entrant> players;
    private final Setup first;
    private final Optional<Sprt> sprt;
    private final int[] wins = new int[2];
    private final int[] forfeits = new int[2];
    private final TimedPlayer.Total[] times = {TimedPlayer.Total.NONE, TimedPlayer.Total.NONE};
    private int draws;
    private boolean interrupted;

    DuelReport(List<String> names, List<Entrant> players, Setup first, Optional<Sprt> sprt) {
        this.names = names;
        this.players = players;
        this.first = first;
        this.sprt = sprt;
    }

    /** Returns which player, 0 or 1, has a side in a game. They change sides after each game. */
    static int player(int game, Side side) {
        return (game + (side == Side.LEFT ? 0 : 1)) % 2;
    }

    /** Counts the next game. */
    void add(Game played) {
        Duel duel = played.duel();
        int game = games();
        duel.winner().ifPresentOrElse(side -> wins[player(game, side)]++, () -> draws++);
        duel.forfeits().keySet().forEach(side -> forfeits[player(game, side)]++);
        played.times().forEach((side, time) -> times[player(game, side)] = times[player(game, side)].plus(time));
    }

    void markInterrupted() {
        interrupted = true;
    }

    /** Returns the score so far in a few words: the first player's wins, losses and draws. */
    String standing() {
        return "+" + wins[0] + " -" + wins[1] + " =" + draws
                + sprt.filter(test -> games() > 0)
                        .map(test -> String.format(Locale.ROOT, "  LLR %.2f/%.2f", ratio(test), DuelScore.SPRT_BOUND))
                        .orElse("");
    }

    int games() {
        return score().games();
    }

    /** Returns whether the test has its answer. It is asked only once a seed has been played from both sides. */
    boolean isDecided() {
        return games() % 2 == 0
                && sprt.filter(test -> Math.abs(ratio(test)) >= DuelScore.SPRT_BOUND)
                        .isPresent();
    }

    JsonObject json(double seconds) {
        DuelScore score = score();
        JsonObject json = new JsonObject();
        json.addProperty("games", games());
        json.add("wins", pair(wins[0], wins[1]));
        json.addProperty("draws", draws);
        json.add("forfeits", pair(forfeits[0], forfeits[1]));
        json.add("millisPerPiece", pair(times[0].millisPerPiece(), times[1].millisPerPiece()));
        JsonArray overTime = new JsonArray();
        List.of(0, 1).forEach(player -> overTime.add(exceededThinkTime(player).isPresent()));
        json.add("overTime", overTime);
        json.addProperty("score", score.share());
        json.add("scoreInterval", pair(score.low(), score.high()));
        double elo = DuelScore.elo(score.share());
        json.addProperty("elo", Double.isFinite(elo) ? elo : null);
        json.add("eloInterval", pair(DuelScore.elo(score.low()), DuelScore.elo(score.high())));
        sprt.ifPresent(test -> {
            JsonObject result = new JsonObject();
            result.addProperty("llr", ratio(test));
            result.addProperty("accepted", accepted(test).orElse(null));
            json.add("sprt", result);
        });
        json.addProperty("interrupted", interrupted);
        json.addProperty("seconds", seconds);
        json.addProperty("seed", first.seed());
        return json;
    }

    String text(double seconds) {
        DuelScore score = score();
        List<String> lines = new ArrayList<>();
        lines.add(String.format(
                Locale.ROOT,
                "%,d %s of %s from seed %d: %,d drawn, %.1f s%s",
                games(),
                games() == 1 ? "game" : "games",
                first.rules(),
                first.seed(),
                draws,
                seconds,
                interrupted ? ", interrupted" : ""));
        for (int player = 0; player < 2; player++) {
            lines.add(String.format(
                    Locale.ROOT,
                    "%s: %,d won, %,d forfeited%s",
                    SafeText.oneLine(names.get(player)),
                    wins[player],
                    forfeits[player],
                    times[player].pieces() == 0
                            ? ""
                            : String.format(Locale.ROOT, ", %,.1f ms a piece", times[player].millisPerPiece())));
        }
        lines.add(String.format(
                Locale.ROOT,
                "The first scores %.1f%% (95%% interval: %.1f%% to %.1f%%)",
                100 * score.share(),
                100 * score.low(),
                100 * score.high()));
        lines.add("Elo difference: " + elo(score.share()) + " (" + elo(score.low()) + " to " + elo(score.high()) + ")");
        sprt.ifPresent(test -> lines.add(String.format(
                Locale.ROOT,
                "SPRT of %+d against %+d Elo: %s (LLR %.2f, bound %.2f)",
                test.elo0(),
                test.elo1(),
                accepted(test)
                        .map(elo -> String.format(Locale.ROOT, "%+d accepted", elo))
                        .orElse("undecided"),
                ratio(test),
                DuelScore.SPRT_BOUND)));
        for (int player = 0; player < 2; player++) {
            String name = SafeText.oneLine(names.get(player));
            exceededThinkTime(player)
                    .ifPresent(think -> lines.add("Over time: " + name + " took well over the " + think
                            + " ms of --think, which does not limit its answers"));
        }
        return String.join("\n", lines);
    }

    /** Returns an outside bot's milliseconds for thinking, if its mean time was well over them. */
    private Optional<Long> exceededThinkTime(int player) {
        return players.get(player) instanceof Entrant.Outside bot
                ? Optional.of(bot.thinkTime().toMillis())
                        .filter(think -> times[player].millisPerPiece()
                                > think + Math.max(OVER_TIME_MILLIS, think * OVER_TIME_SHARE))
                : Optional.empty();
    }

    private DuelScore score() {
        return new DuelScore(wins[0], wins[1], draws);
    }

    private double ratio(Sprt test) {
        return score().logLikelihoodRatio(test.elo0(), test.elo1());
    }

    private Optional<Integer> accepted(Sprt test) {
        return isDecided() ? Optional.of(ratio(test) > 0 ? test.elo1() : test.elo0()) : Optional.empty();
    }

    private static String elo(double share) {
        double elo = DuelScore.elo(share);
        return Double.isFinite(elo) ? String.format(Locale.ROOT, "%+d", Math.round(elo)) : elo > 0 ? "+inf" : "-inf";
    }

    /** JSON has no infinity, so that is null. */
    private static JsonArray pair(Number one, Number other) {
        JsonArray pair = new JsonArray();
        List.of(one, other).forEach(number -> pair.add(Double.isFinite(number.doubleValue()) ? number : null));
        return pair;
    }
}
