package tetris.frontend.scores;

import java.util.Locale;
import tetris.core.rules.Rules;
import tetris.core.text.SafeText;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;

/** Names a game in lists and headings, as in {@code Guideline · Sprint 40}. */
public final class GameTitle {
    private GameTitle() {}

    /** Names a game that is yet to be played. */
    public static String of(Texts texts, Plan plan) {
        String title = of(
                texts,
                plan.setup().rules().name(),
                plan.mode(),
                Mode.lines(plan.setup().goal()),
                ScoreCategory.opponentWord(plan.mode(), plan.rightSide()));
        return plan.firstTo() > 1 ? texts.get("game.first-to", title, plan.firstTo()) : title;
    }

    public static String of(Texts texts, GameRecord game) {
        ScoreCategory category = game.category();
        return of(texts, game.rules(), category.mode(), category.goal(), category.opponent());
    }

    /**
     * Returns the display name of some rules. A player's own rules are named after their file: {@code my-game} becomes
     * "My game".
     */
    public static String ofRules(Texts texts, String name) {
        if (Rules.names().contains(name)) {
            return texts.get("name." + name);
        }
        String words = SafeText.oneLine(name.replaceAll("(?<=[^-_])[-_]+(?=[^-_])", " "));
        int first = words.isEmpty() ? 0 : words.offsetByCodePoints(0, 1);
        return words.substring(0, first).toUpperCase(Locale.ROOT) + words.substring(first);
    }

    /** Returns an opponent's level or a guest's name, with its pace unless that is the usual one. */
    public static String ofOpponent(Texts texts, Participant opponent) {
        if (opponent instanceof Participant.Paced bot && !bot.equals(bot.atUsualPace())) {
            return ofOpponent(texts, bot.atUsualPace()) + " "
                    + texts.get("panel.bot-pace", Numbers.shortest(bot.pace()));
        }
        return opponent instanceof Participant.Guest guest ? guest.name() : texts.get("opponent." + opponent.word());
    }

    private static String of(Texts texts, String rules, Mode mode, int goal, String opponent) {
        String detail = Participant.named(opponent)
                .map(known -> ofOpponent(texts, known))
                .or(() -> ScoreCategory.remoteName(opponent))
                .map(name -> " " + name)
                .orElse(goal == 0 ? "" : " " + goal);
        return texts.get("game", ofRules(texts, rules), texts.get("mode", mode) + detail);
    }
}
