package tetris.frontend.mistakes;

import java.util.HashSet;
import java.util.Set;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.bot.Reason;
import tetris.core.bot.Review;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Situation;
import tetris.core.bot.Style;
import tetris.core.bot.Verdict;
import tetris.core.rules.Levels;
import tetris.core.search.Placement;
import tetris.frontend.Mode;

/**
 * A position from a game, stored apart from its replay, in which a move is judged as the review judges it.
 *
 * @param setup starts at that position, with the game's gravity, since the bot advises only what could be reached
 * @param mode the game's, which decides what the bot plays for
 */
public record Moment(Setup setup, Mode mode) {
    /** Returns the moment at which a piece of a game spawned. */
    public static Moment of(GameState entry, Mode mode) {
        Setup game = entry.setup();
        Levels levels = entry.rules().levels();
        // A dig's garbage is in the position already, and a time limit says nothing about one move.
        Goal goal = game.goal() instanceof Goal.Lines
                ? new Goal.Lines(entry.linesLeft().orElseThrow())
                : Goal.ENDLESS;
        return new Moment(
                Setup.of(entry.rules(), game.seed())
                        .withStart(entry.snapshot())
                        .withGoal(goal)
                        .withLevel(Math.max(levels.lowest(), Math.min(entry.level(), levels.highestStart())))
                        .withFixedLevel(true)
                        .withGravity(game.gravity() && game.origin() != Origin.IMPORTED),
                mode);
    }

    /** Returns the setup to practise it in. The piece waits, so that there is time to think. */
    Setup untimed() {
        return Mode.PRACTICE.applyTo(
                setup.withGravity(setup.rules().needsGravity()).withGoal(Goal.ENDLESS));
    }

    GameState start() {
        return Tetris.start(setup);
    }

    /** Returns the review's verdict on a move, which takes some milliseconds. */
    Verdict judge(Placement move) {
        return review().judge(start(), move);
    }

    /** Returns the bot's move here. */
    Placement best() {
        return best(start());
    }

    /** Returns the bot's move in a game that has gone on from here, and has a piece in play. */
    Placement best(GameState now) {
        Review review = review();
        Placement move = now.position().dropped(now.active().orElseThrow());
        // For a misdrop the review advises what was meant, so its advice is judged in turn until there is no better.
        Set<Placement> seen = new HashSet<>();
        while (seen.add(move)) {
            move = review.judge(now, move).best();
        }
        return move;
    }

    /** Returns why the bot's move is better than a mistake. The review may have compared that with another move. */
    Reason merit(Verdict mistake) {
        Placement best = best();
        return mistake.reason()
                .filter(reason -> reason != Reason.MISDROP && best.equals(mistake.best()))
                .orElseGet(() -> review().player().reason(Situation.of(start()), best, mistake.played()));
    }

    private Review review() {
        SearchPlayer bot = Review.STANDARD.player();
        return new Review(mode == Mode.DIG ? bot.withStyle(Style.DIG) : mode.suit(bot));
    }
}
