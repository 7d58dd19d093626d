package tetris.frontend.screen.menu;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import tetris.core.rules.Rules;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.scores.ScoreCategory;
import tetris.frontend.screen.Context;
import tetris.frontend.store.GameChoices;
import tetris.frontend.store.RuleFiles;
import tetris.frontend.text.Numbers;

/** The player's choices of a game, with the rules that they name and their personal bests. Every change is stored. */
final class GameChooser {
    private final Context context;
    private final PlayedGames played;

    /** Finding a plan's category is too slow to do for every frame. */
    private final Map<Mode, ScoreCategory> categories = new EnumMap<>(Mode.class);

    private GameChoices choices;
    private Rules rules;

    GameChooser(Context context, PlayedGames played, Plan last) {
        this.context = context;
        this.played = played;
        choices = context.store.choices(last);
        try {
            rules = choices.source().equals(last.source())
                    ? last.setup().rules()
                    : new RuleFiles(context.store.home()).find(choices.source());
        } catch (IllegalArgumentException changedOrGone) {
            choices = choices.withSource(last.source());
            rules = last.setup().rules();
        }
    }

    GameChoices choices() {
        return choices;
    }

    Rules rules() {
        return rules;
    }

    /** Reads the games that can be chosen, by their names or files. The chosen one is among them, wherever its file is. */
    Map<String, Rules> games() {
        Map<String, Rules> games = new RuleFiles(context.store.home()).all(context.store::report);
        games.putIfAbsent(choices.source(), rules);
        return games;
    }

    void change(GameChoices changed) {
        context.store.remember(choices, changed);
        choices = changed;
        categories.clear();
    }

    void chooseGame(String source, Rules itsRules) {
        rules = itsRules;
        change(choices.withSource(source));
    }

    /** Returns the game that the player would play in a mode that goes with the rules. */
    Plan plan(Mode mode) {
        return choices.plan(rules, mode, Participant.HUMAN);
    }

    /** Returns the best time or score in a mode, with the chosen game and goal, if there is one. */
    Optional<String> best(Mode mode) {
        if (played.listing().tables().isEmpty() || mode == Mode.PRACTICE || !mode.goesWith(rules)) {
            return Optional.empty();
        }
        return played.listing()
                .best(categories.computeIfAbsent(mode, unknown -> ScoreCategory.of(plan(mode))))
                .map(game -> mode.ranksByTime() ? Numbers.millis(game.time()) : Long.toString(game.score()));
    }

    /** Returns the words for a goal in rows. */
    String goal(int lines) {
        return lines == 0
                ? context.texts().get("play.endless")
                : context.texts().get("play.lines", lines);
    }
}
