package tetris.bench.tuning;

import java.util.Random;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.bot.Autoplay;
import tetris.core.bot.Pilot;
import tetris.core.bot.Player;
import tetris.core.bot.Style;
import tetris.core.rules.Rules;

/** The games that each style is tuned on. A trial's result is higher for better play. */
final class Trial {
    private static final Rules GUIDELINE = Rules.named("guideline");
    private static final Rules TETRIO = Rules.named("tetrio");

    /** Low fields, where a weak player loses soon enough to tell. */
    private static final Rules LOW_NES =
            Rules.named("nes").with("field.height", "14").with("level", "fixed");

    private static final Rules LOW_TINY = Rules.named("tiny").with("field.height", "11");

    private static final Rules LOW_TGM =
            Rules.named("tgm").with("field.height", "14").with("level.last", "9999");

    private static final int INSTANT_GRAVITY_LEVEL = 500;
    private static final int PIECES = 500;
    private static final int DIG_ROWS = 100;

    private Trial() {}

    static double play(Style style, Player player, long seed) {
        return switch (style) {
            case ATTACK -> attack(GUIDELINE, player, seed);
            case ALL_SPIN -> attack(TETRIO, player, seed);
            case DIG -> dig(player, seed);
            case SCORE -> score(player, seed);
            case SURVIVE ->
                Math.log(1.0
                        + Autoplay.play(Setup.of(LOW_TINY, seed), player, 10 * PIECES)
                                .pieces());
            case RUSH -> rush(player, seed);
        };
    }

    /** The logarithm of the pieces that real keys survive at instant gravity. */
    private static double rush(Player player, long seed) {
        Pilot pilot = new Pilot(2);
        GameState state = Tetris.start(Setup.of(LOW_TGM, seed).withLevel(INSTANT_GRAVITY_LEVEL));
        while (!state.isOver() && state.pieces() < PIECES) {
            state = pilot.play(state, player);
        }
        return Math.log(1.0 + state.pieces());
    }

    /**
     * Attack per piece. Garbage arrives in the last fifth of the game, and pieces left after a top-out count as none.
     */
    private static double attack(Rules rules, Player player, long seed) {
        Random opponent = new Random(seed);
        GameState state = Tetris.start(rules, seed);
        while (!state.isOver() && state.pieces() < PIECES) {
            if (state.pieces() >= PIECES * 4 / 5 && opponent.nextInt(6) == 0) {
                state = Tetris.step(state, Input.garbage(1 + opponent.nextInt(6)));
                state = Tetris.step(state, Input.ticks(rules.garbage().delay()));
            }
            state = Autoplay.place(state, player);
        }
        return (double) state.position().tally().attack() / PIECES;
    }

    /** The pieces that a dig takes, negated, with a penalty of five for each row that is left. */
    private static double dig(Player player, long seed) {
        GameState end = Autoplay.play(Setup.of(GUIDELINE, seed).withGoal(new Goal.Dig(DIG_ROWS)), player, PIECES);
        return -(end.pieces() + 5.0 * end.linesLeft().orElseThrow());
    }

    /** Points per piece. */
    private static double score(Player player, long seed) {
        return (double) Autoplay.play(Setup.of(LOW_NES, seed), player, PIECES).score() / PIECES;
    }
}
