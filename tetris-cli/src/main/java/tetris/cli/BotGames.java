package tetris.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.bot.Autoplay;
import tetris.core.bot.Forfeit;
import tetris.core.bot.Player;
import tetris.core.rules.Ending;
import tetris.core.search.Tally;

/**
 * A player's games on consecutive seeds. Each game is played whole by one thread, so the threads change no result.
 *
 * @param first the setup of the first game
 * @param pieces the most pieces in one game
 */
record BotGames(Setup first, Entrant entrant, int games, long pieces) {
    /** How one game went. A game that was not won, lost or forfeited reached the limit of pieces. */
    record Outcome(Tally tally, boolean won, boolean lost, Optional<String> forfeit) {}

    /** Returns the outcomes in the order of their seeds. */
    List<Outcome> play(int threads, ProgressBar bar) throws InterruptedException {
        LongAdder piecesDone = new LongAdder();
        List<Outcome> outcomes = new ArrayList<>();
        GamePool.play(
                games,
                threads,
                game -> entrant.play(
                        player -> play(first.withSeed(first.seed() + game), GamePool.stoppable(player), piecesDone)),
                outcomes::add,
                () -> bar.show(piecesDone.doubleValue() / games / pieces));
        return outcomes;
    }

    private Outcome play(Setup setup, Player player, LongAdder piecesDone) {
        GameState state = Tetris.start(setup);
        long played = 0;
        Optional<String> forfeit = Optional.empty();
        try {
            for (; played < pieces && !state.isOver(); played++) {
                state = Autoplay.place(state, player);
                piecesDone.increment();
            }
        } catch (Forfeit gaveUp) {
            forfeit = Optional.of(gaveUp.reason());
        }
        piecesDone.add(pieces - played);
        boolean won = state.ending().filter(Ending.WON::equals).isPresent();
        return new Outcome(state.position().tally(), won, state.isOver() && !won, forfeit);
    }
}
