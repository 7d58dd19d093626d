package tetris.frontend.store;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Optional;
import java.util.UUID;
import tetris.core.bot.Difficulty;
import tetris.core.rules.Rules;
import tetris.frontend.Mode;
import tetris.frontend.Plan;

/**
 * What games must have in common to share a score table.
 *
 * @param rules a digest of what the rules say, whatever they are called
 * @param goal in rows, or 0
 * @param opponent the bot's level, in versus
 */
public record ScoreCategory(String rules, Mode mode, int goal, Optional<Difficulty> opponent) {
    public static ScoreCategory of(Plan plan) {
        return new ScoreCategory(
                digest(plan.setup().rules()),
                plan.mode(),
                Mode.lines(plan.setup().goal()),
                plan.opponent());
    }

    /** Returns the order of its table, best first. Of two equal games the earlier stays ahead. */
    Comparator<GameRecord> order() {
        Comparator<GameRecord> race = Comparator.comparing((GameRecord game) -> !game.won())
                .thenComparingLong(game -> game.won() ? 0 : -game.lines())
                .thenComparing(GameRecord::time);
        return (mode.ranksByTime() ? race : Comparator.comparingLong((GameRecord game) -> -game.score()))
                .thenComparing(GameRecord::date)
                .thenComparing(GameRecord::file);
    }

    static String digest(Rules rules) {
        return UUID.nameUUIDFromBytes(rules.anonymous().text().getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}
