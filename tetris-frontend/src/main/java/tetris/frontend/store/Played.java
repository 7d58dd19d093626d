package tetris.frontend.store;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import tetris.core.Setup;
import tetris.core.bot.Difficulty;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.text.SafeText;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.play.Tags;

/**
 * A stored game, as lists and score tables show it.
 *
 * @param file the name of its replay
 * @param rules what its rules were called
 * @param ranked whether it enters its table
 * @param lines the rows that it cleared
 * @param grade empty if the rules have none
 */
public record Played(
        String file,
        Instant date,
        String rules,
        Contest contest,
        long seed,
        boolean ranked,
        boolean won,
        long score,
        long lines,
        int level,
        long pieces,
        Duration time,
        String grade) {
    /**
     * What games must share to be ranked together.
     *
     * @param rules a digest of what the rules say, whatever they are called
     * @param goal in rows, or 0
     * @param opponent the bot's level, in versus
     */
    public record Contest(String rules, Mode mode, int goal, Optional<Difficulty> opponent) {
        public static Contest of(Plan plan) {
            return new Contest(
                    digest(plan.setup().rules()),
                    plan.mode(),
                    Mode.lines(plan.setup().goal()),
                    plan.opponent());
        }

        /** Returns the order of its table, best first. Of two equal games the earlier stays ahead. */
        Comparator<Played> order() {
            Comparator<Played> race = Comparator.comparing((Played game) -> !game.won)
                    .thenComparingLong(game -> game.won ? 0 : -game.lines)
                    .thenComparing(Played::time);
            return (mode.ranksByTime() ? race : Comparator.comparingLong((Played game) -> -game.score))
                    .thenComparing(Played::date)
                    .thenComparing(Played::file);
        }
    }

    /** Keeps users' text fit to print, whether it comes from a replay or from the index. */
    public Played {
        rules = SafeText.printable(rules);
        grade = SafeText.printable(grade);
    }

    static Played of(String file, Replay.Summary summary, String rulesDigest) {
        Tags tags = Tags.of(summary);
        Setup setup = summary.setup();
        Replay.Result result = summary.result();
        return new Played(
                file,
                tags.date(),
                setup.rules().name(),
                new Contest(rulesDigest, tags.mode(), Mode.lines(setup.goal()), tags.opponent()),
                setup.seed(),
                tags.isRanked(setup, summary.time()) && result.ending().isPresent(),
                result.ending().filter(Ending.WON::equals).isPresent(),
                result.score(),
                result.lines(),
                result.level(),
                result.pieces(),
                summary.time().truncatedTo(ChronoUnit.MILLIS),
                result.grade().orElse(""));
    }

    /** Returns what it has in common with a copy of its replay, and with no other game. */
    List<Object> identity() {
        return List.of(date, contest, seed, won, score, lines, pieces, time);
    }

    Played unranked() {
        return new Played(file, date, rules, contest, seed, false, won, score, lines, level, pieces, time, grade);
    }

    static String digest(Rules rules) {
        return UUID.nameUUIDFromBytes(rules.anonymous().text().getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}
