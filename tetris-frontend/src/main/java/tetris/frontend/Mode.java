package tetris.frontend;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tetris.core.Goal;
import tetris.core.Setup;
import tetris.core.bot.Difficulty;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Style;
import tetris.core.rules.Clear;
import tetris.core.rules.Rules;
import tetris.core.text.Messages;
import tetris.core.text.Names;

/** A game mode, which sets the goal and how games are ranked. Every mode but versus can be played under any rules. */
public enum Mode {
    /** Play for a score, until topping out or reaching a goal in lines. */
    MARATHON,
    /** A race to clear rows. */
    SPRINT,
    /** Two minutes, for a score. */
    ULTRA,
    /** A race through garbage. */
    DIG,
    /** A match against the bot or a second person. */
    VERSUS,
    /** With undo and hints, and never ranked. */
    PRACTICE;

    private static final Duration ULTRA_TIME = Duration.ofMinutes(2);

    /** Returns the numbers of rows that the menu offers as goals, the default first. 0 stands for no goal in rows. */
    public List<Integer> lengths() {
        return switch (this) {
            case MARATHON -> List.of(0, 150);
            case SPRINT -> List.of(40, 100, 20);
            case DIG -> List.of(10, 18, 100);
            case ULTRA, VERSUS, PRACTICE -> List.of(0);
        };
    }

    /** Returns the goal for a number of rows, or throws {@link IllegalArgumentException} if there is none. */
    public Goal goal(int lines) {
        if (lines != 0 && lengths().size() == 1) {
            throw new IllegalArgumentException("lines: " + Names.of(this) + " has no goal in rows");
        }
        return switch (this) {
            case MARATHON, VERSUS, PRACTICE -> lines == 0 ? Goal.ENDLESS : new Goal.Lines(lines);
            case SPRINT -> new Goal.Lines(lines);
            case DIG -> new Goal.Dig(lines);
            case ULTRA -> new Goal.Time(ULTRA_TIME);
        };
    }

    /** Returns whether a goal is one that this mode can have. */
    public boolean has(Goal goal) {
        int lines = lines(goal);
        return (lines == 0 ? lengths().contains(0) : lengths().size() > 1)
                && goal(lines).equals(goal);
    }

    /** Returns the rows that a goal asks for, or 0. */
    public static int lines(Goal goal) {
        return goal instanceof Goal.Lines lines ? lines.count() : goal instanceof Goal.Dig dig ? dig.count() : 0;
    }

    /** Returns whether it is a race against the clock. */
    public boolean isRace() {
        return this == SPRINT || this == DIG;
    }

    /** Returns whether the fastest win is the best game, and not the highest score. */
    public boolean ranksByTime() {
        return isRace() || this == VERSUS;
    }

    /** Returns whether it can be played under some rules. Versus needs clears that send garbage. */
    public boolean goesWith(Rules rules) {
        return this != VERSUS || rules.attack().of(Clear.TETRIS) > 0;
    }

    /**
     * Returns whether the level stays where it started. It does in a race and in a match, except under rules that run
     * in frames, such as the NES's and TGM's: those reproduce an original game, so their level rises as it does there.
     */
    public boolean keepsLevel(Rules rules) {
        return ranksByTime() && !rules.timing().rate().framed();
    }

    /**
     * Returns a setup as this mode plays it. The level is fixed if the mode {@linkplain #keepsLevel keeps it}, and in
     * practice without gravity a piece waits until it is dropped.
     *
     * @throws IllegalArgumentException if this mode cannot be played with the setup's rules or goal
     */
    public Setup applyTo(Setup setup) {
        if (!goesWith(setup.rules())) {
            throw new IllegalArgumentException("mode: versus needs rules that send garbage, such as guideline; "
                    + Messages.quoted(setup.rules().name()) + " sends none");
        } else if (this != PRACTICE && !has(setup.goal())) {
            throw new IllegalArgumentException("mode: " + Names.of(this) + " cannot have the goal " + setup.goal());
        }
        return setup.withFixedLevel(setup.fixedLevel() || keepsLevel(setup.rules()))
                .withAutoLock(this == PRACTICE ? setup.gravity() : setup.autoLock());
    }

    /** Returns a bot with the style that suits this mode. In a sprint it takes any clear, and sets up no spins. */
    public SearchPlayer suit(SearchPlayer bot) {
        return this == SPRINT ? bot.withStyle(Style.SURVIVE) : bot;
    }

    /** Returns the bot's level in versus, which is the chosen one or else the default. Other modes have no opponent. */
    public Optional<Difficulty> opponent(Optional<Difficulty> chosen) {
        return this == VERSUS ? Optional.of(chosen.orElse(Plan.USUAL_OPPONENT)) : Optional.empty();
    }
}
