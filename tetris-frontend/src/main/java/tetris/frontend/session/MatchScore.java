package tetris.frontend.session;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.Match.Side;
import tetris.core.text.Messages;
import tetris.frontend.Plan;

/**
 * The rounds that each side has won in a match.
 *
 * @param firstTo how many rounds win the match
 */
public record MatchScore(int firstTo, int left, int right) {
    /** The score before a game that has no further rounds. */
    public static final MatchScore SINGLE_ROUND = start(1);

    private static final Pattern WINS = Pattern.compile("(\\d{1,2})-(\\d{1,2})");

    public static MatchScore start(int firstTo) {
        return new MatchScore(firstTo, 0, 0);
    }

    /** Reads the values of the tags {@code first-to} and {@code rounds}, such as {@code 3} and {@code 2-1}. */
    static MatchScore parse(String firstTo, String rounds) {
        if (!firstTo.matches("[1-9]\\d?")) {
            throw new IllegalArgumentException(Messages.refusal("tag.first-to", firstTo, "1 to " + Plan.MAX_FIRST_TO));
        }
        Matcher wins = WINS.matcher(rounds);
        return Optional.of(wins)
                .filter(Matcher::matches)
                .map(found -> new MatchScore(
                        Integer.parseInt(firstTo), Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))))
                .filter(score -> !score.isDecided())
                .orElseThrow(() -> new IllegalArgumentException(
                        Messages.refusal("tag.rounds", rounds, "two numbers below " + firstTo + ", such as 0-0")));
    }

    public int wins(Side side) {
        return side == Side.LEFT ? left : right;
    }

    /** Returns the score with a round added, if that has a winner. A drawn round counts for nobody. */
    public MatchScore after(Round round) {
        return round.winner()
                .map(side -> side == Side.LEFT
                        ? new MatchScore(firstTo, left + 1, right)
                        : new MatchScore(firstTo, left, right + 1))
                .orElse(this);
    }

    /** Returns whether the match can have several rounds. */
    public boolean hasRounds() {
        return firstTo > 1;
    }

    public boolean isDecided() {
        return Math.max(left, right) >= firstTo;
    }

    /** Returns how many rounds have been won in all. */
    public int played() {
        return left + right;
    }
}
