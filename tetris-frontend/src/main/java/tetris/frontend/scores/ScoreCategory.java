package tetris.frontend.scores;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Optional;
import java.util.UUID;
import tetris.core.rules.Rules;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;

/**
 * What games must have in common to share a score table.
 *
 * @param rules a digest of what the rules say, whatever they are called
 * @param goal in rows, or 0
 * @param opponent the word for the opponent in versus, such as {@code medium}; otherwise empty
 */
public record ScoreCategory(String rules, Mode mode, int goal, String opponent) {
    private static final String REMOTE = Participant.Remote.WORD + ":";

    public static ScoreCategory of(Plan plan) {
        return new ScoreCategory(
                digest(plan.setup().rules()),
                plan.mode(),
                Mode.lines(plan.setup().goal()),
                opponentWord(plan.mode(), plan.rightSide()));
    }

    static String opponentWord(Mode mode, Optional<Participant> opponent) {
        return opponent.filter(any -> mode == Mode.VERSUS)
                .map(who -> who instanceof Participant.Remote remote ? REMOTE + remote.name() : who.word())
                .orElse("");
    }

    /** Returns the name in the word for an opponent, if that is a person who played elsewhere and has a name. */
    public static Optional<String> remoteName(String opponent) {
        return Optional.of(opponent)
                .filter(word -> word.startsWith(REMOTE) && !word.equals(REMOTE))
                .map(word -> new Participant.Remote(word.substring(REMOTE.length())).name());
    }

    /** Returns the order of its table, best first. Of two equal games the earlier stays ahead. */
    public Comparator<GameRecord> order() {
        Comparator<GameRecord> race = Comparator.comparing((GameRecord game) -> !game.won())
                .thenComparingLong(game -> game.won() ? 0 : -game.lines())
                .thenComparing(GameRecord::time);
        // As in the arcade, the top grade beats any score, and the fastest to earn it comes first.
        Comparator<GameRecord> points = Comparator.comparing((GameRecord game) -> !game.topGrade())
                .thenComparingLong(game -> game.topGrade() ? game.time().toMillis() : -game.score());
        return (mode.ranksByTime() ? race : points)
                .thenComparing(GameRecord::date)
                .thenComparing(GameRecord::file);
    }

    /**
     * Returns a hash of the rules. It leaves out the {@linkplain Rules#withoutCorrections corrections} and the range of
     * start levels, so that a built-in game that comes closer to its original, or offers more starts, keeps its old
     * records.
     */
    public static String digest(Rules rules) {
        String text = rules.withoutCorrections().anonymous().text().replaceFirst("(?m)^level\\.start = .*\n", "");
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }
}
