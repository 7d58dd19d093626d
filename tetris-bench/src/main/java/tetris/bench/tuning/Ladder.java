package tetris.bench.tuning;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import tetris.core.Match;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.bot.Autoplay;
import tetris.core.bot.Difficulty;
import tetris.core.bot.Pilot;
import tetris.core.rules.Rules;

/** Plays each difficulty against the one below it, with real keys. Arguments: {@code RULES MATCHES}. */
public final class Ladder {
    private static final Duration LIMIT = Duration.ofMinutes(20);

    private Ladder() {}

    /** Prints how each pair fared. */
    public static void main(String[] args) {
        Setup setup = Setup.of(Rules.named(args[0]), 0).withHandling(Pilot.HANDLING);
        int matches = Integer.parseInt(args[1]);
        Difficulty[] ladder = Difficulty.values();
        for (int level = 1; level < ladder.length; level++) {
            int wins = 0;
            double minutes = 0;
            long lowerAttack = 0;
            long upperAttack = 0;
            for (int seed = 0; seed < matches; seed++) {
                Match end = Autoplay.duel(Match.start(setup.withSeed(seed)), ladder[level - 1], ladder[level], LIMIT);
                wins += end.winner().equals(Optional.of(Side.RIGHT)) ? 1 : 0;
                minutes += end.state(Side.LEFT).time().toMillis() / 60_000.0;
                lowerAttack += end.state(Side.LEFT).position().tally().attack();
                upperAttack += end.state(Side.RIGHT).position().tally().attack();
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s beat %s in %d of %d, in %.1f minutes a match; attack a minute %.0f to %.0f%n",
                    ladder[level],
                    ladder[level - 1],
                    wins,
                    matches,
                    minutes / matches,
                    upperAttack / minutes,
                    lowerAttack / minutes);
        }
    }
}
