package tetris.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.bot.Autoplay;
import tetris.core.bot.Player;
import tetris.core.rules.Ending;
import tetris.core.search.Tally;

/**
 * A player's games on consecutive seeds. Each game is played whole by one thread, so the threads change no result.
 *
 * @param first the setup of the first game
 * @param pieces the most pieces in one game
 */
record BotGames(Setup first, Player player, int games, long pieces) {
    /** How one game went. A game that was neither won nor lost reached the limit of pieces. */
    record Outcome(Tally tally, boolean won, boolean lost) {}

    private static final int REDRAW_MILLIS = 100;

    /** Returns the outcomes in the order of their seeds. */
    List<Outcome> play(int threads, ProgressBar bar) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        LongAdder piecesDone = new LongAdder();
        List<CompletableFuture<Outcome>> outcomes = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            Setup setup = first.withSeed(first.seed() + game);
            outcomes.add(CompletableFuture.supplyAsync(() -> play(setup, piecesDone), pool));
        }
        pool.shutdown();
        while (!pool.awaitTermination(REDRAW_MILLIS, TimeUnit.MILLISECONDS)) {
            bar.show(piecesDone.doubleValue() / games / pieces);
        }
        return outcomes.stream().map(CompletableFuture::join).toList();
    }

    private Outcome play(Setup setup, LongAdder piecesDone) {
        GameState state = Tetris.start(setup);
        long played = 0;
        for (; played < pieces && !state.isOver(); played++) {
            state = Autoplay.place(state, player);
            piecesDone.increment();
        }
        piecesDone.add(pieces - played);
        boolean won = state.ending().filter(Ending.WON::equals).isPresent();
        return new Outcome(state.position().tally(), won, state.isOver() && !won);
    }
}
