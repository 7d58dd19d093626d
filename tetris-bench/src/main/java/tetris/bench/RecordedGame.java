package tetris.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Keys;
import tetris.core.Tetris;
import tetris.core.bot.OnePiecePlayer;
import tetris.core.bot.Situation;
import tetris.core.rules.Rules;

/**
 * A game that a bot has played, recorded both as key taps and as whole placements. Each wait is split at the engine's
 * deadlines, as a frontend splits it.
 */
final class RecordedGame {
    final GameState start;
    final List<Input> keys = new ArrayList<>();
    final List<Input> placements = new ArrayList<>();
    private GameState state;

    /** Plays until the game is over or long enough, and waits for {@code pause} before each piece's keys. */
    RecordedGame(Rules rules, long seed, String pause, Predicate<RecordedGame> longEnough) {
        start = Tetris.start(rules, seed);
        state = start;
        while (!state.isOver() && !longEnough.test(this)) {
            pass(rules.timing().rate().ticks(pause));
            List<Input> path = state.active()
                    .flatMap(piece -> Keys.to(state, OnePiecePlayer.BCTS.choose(Situation.of(state))))
                    .orElse(List.of(Input.ticks(1)));
            for (Input input : path) {
                if (input instanceof Input.Ticks wait) {
                    pass(wait.count());
                } else {
                    step(input);
                }
            }
        }
    }

    private void pass(long ticks) {
        long end = state.tick() + ticks;
        while (state.tick() < end && !state.isOver()) {
            step(Input.ticks(Math.min(end, state.nextDeadline().orElse(end)) - state.tick()));
        }
    }

    private void step(Input input) {
        keys.add(input);
        state = Tetris.step(state, input);
        for (Event event : state.events()) {
            if (event instanceof Event.Locked locked) {
                placements.add(Input.place(locked.lock().placement()));
            }
        }
    }
}
