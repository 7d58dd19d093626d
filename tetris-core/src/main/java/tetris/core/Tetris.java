package tetris.core;

import java.util.Objects;
import tetris.core.rules.Rules;

/**
 * The engine. A game is a pure function of its setup and its inputs.
 *
 * <pre>{@code
 * GameState state = Tetris.start(Rules.named("guideline"), 42);
 * state = Tetris.step(state, Input.tap(Button.LEFT));
 * state = Tetris.step(state, Input.tap(Button.HARD_DROP));
 * System.out.println(state);
 * }</pre>
 */
public final class Tetris {
    private Tetris() {}

    /** Starts an endless game on an empty field. The same seed always deals the same pieces. */
    public static GameState start(Rules rules, long seed) {
        return start(Setup.of(rules, seed));
    }

    /** Starts a game, with its first piece on the field. */
    public static GameState start(Setup setup) {
        MutableState game =
                new MutableState(new CompiledRules(setup, setup.handling(), setup.origin() == Origin.IMPORTED));
        GarbageRules.onStart(game);
        if (!game.isOver()) {
            Spawning.spawnIfDue(game);
            game.queue = game.queue.withHoldUsed(setup.start().holdUsed());
        }
        return new GameState(game);
    }

    /**
     * Returns the state after an input, and leaves the given one as it is. An input that cannot apply changes nothing.
     *
     * @throws IllegalArgumentException for a {@linkplain Input#place placement} that the piece cannot reach, or garbage
     *     with a hole outside the field
     */
    public static GameState step(GameState state, Input input) {
        Objects.requireNonNull(input, "input");
        MutableState game = new MutableState(state.game);
        if (!game.isOver()) {
            Reducer.apply(game, input);
        }
        return new GameState(game);
    }

    /**
     * Returns the state after several inputs that count as one step, so that it has the events of them all.
     *
     * @throws IllegalArgumentException as {@link #step} does
     */
    public static GameState stepAll(GameState state, Iterable<? extends Input> inputs) {
        MutableState game = new MutableState(state.game);
        for (Input input : inputs) {
            if (!game.isOver()) {
                Reducer.apply(game, input);
            }
        }
        return new GameState(game);
    }

    /**
     * Returns the state after each input in turn. Its events are those of the last one.
     *
     * @throws IllegalArgumentException as {@link #step} does
     */
    public static GameState play(GameState state, Iterable<? extends Input> inputs) {
        GameState last = state;
        for (Input input : inputs) {
            last = step(last, input);
        }
        return last;
    }
}
