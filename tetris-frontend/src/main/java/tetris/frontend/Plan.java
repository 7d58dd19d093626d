package tetris.frontend;

import java.util.Optional;
import tetris.core.Handling;
import tetris.core.Setup;
import tetris.core.bot.Difficulty;

/**
 * A game that a player has asked for, and can ask for again.
 *
 * @param source the name or the file of its rules
 * @param seeded whether the player chose the seed, so that every try deals the same pieces
 * @param opponent the bot's level, which is kept in versus alone
 * @param watched whether the bot plays in the player's place
 */
public record Plan(
        String source, Mode mode, Setup setup, boolean seeded, Optional<Difficulty> opponent, boolean watched) {
    /** The opponent of a player who has chosen none. */
    public static final Difficulty USUAL_OPPONENT = Difficulty.EASY;

    /**
     * Gives versus an opponent, and no other mode one, and {@linkplain Mode#applyTo applies the mode} to the setup.
     *
     * @throws IllegalArgumentException if the mode cannot be played with the setup's rules or goal
     */
    public Plan {
        setup = mode.applyTo(setup);
        opponent = mode.opponent(opponent);
    }

    /** Makes a plan for the player to play. */
    public Plan(String source, Mode mode, Setup setup, boolean seeded) {
        this(source, mode, setup, seeded, Optional.empty(), false);
    }

    /**
     * Returns the setup for one try.
     *
     * @param handling the player's, which applies unless the plan's setup has other handling than the default
     */
    public Setup attempt(long freshSeed, Handling handling) {
        return setup.withSeed(seeded ? setup.seed() : freshSeed)
                .withHandling(setup.handling().equals(Handling.DEFAULT) ? handling : setup.handling());
    }
}
