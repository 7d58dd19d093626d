package tetris.core.format;

import java.util.List;
import java.util.Map;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;

/**
 * A game's state together with all that led to it. It is immutable and shares its past with the recordings before it,
 * so a step costs the same however long the game, and undoing is keeping an old one.
 */
public final class Recording {
    /** More inputs and more locks than one step adds, even a long wait in a match. */
    private static final int SPARE = 5000;

    private final GameState state;
    private final Trail<Input> inputs;
    private final Trail<Replay.Landing> landings;
    private final boolean held;

    private Recording(GameState state, Trail<Input> inputs, Trail<Replay.Landing> landings, boolean held) {
        this.state = state;
        this.inputs = inputs;
        this.landings = landings;
        this.held = held;
    }

    /** Starts a game and its recording. */
    public static Recording start(Setup setup) {
        return new Recording(Tetris.start(setup), Trail.empty(), Trail.empty(), false);
    }

    /** Steps the game as {@link Tetris#step} does. Waits in a row are kept as one, and nothing is kept after the end. */
    public Recording step(Input input) {
        GameState next = Tetris.step(state, input);
        Trail<Replay.Landing> landed = landings;
        boolean holding = held;
        for (Event event : next.events()) {
            if (event instanceof Event.Held) {
                holding = true;
            } else if (event instanceof Event.Locked locked) {
                landed = landed.plus(
                        new Replay.Landing(locked.tick(), locked.lock().placement(), holding));
                holding = false;
            }
        }
        return new Recording(next, state.isOver() ? inputs : keep(input, next.tick() - state.tick()), landed, holding);
    }

    /** Steps the game with each input in turn. */
    public Recording play(Iterable<? extends Input> all) {
        Recording last = this;
        for (Input input : all) {
            last = last.step(input);
        }
        return last;
    }

    /** Returns the state now. */
    public GameState state() {
        return state;
    }

    /** Returns where each piece has locked so far. */
    public List<Replay.Landing> landings() {
        return landings.toList();
    }

    /**
     * Returns whether the game has all but reached {@link Replay#MAX_INPUTS} or {@link Replay#MAX_PIECES}. A game that
     * is {@linkplain Input#abandon() abandoned} as soon as this holds can still be stored.
     */
    public boolean isFull() {
        return inputs.size() >= Replay.MAX_INPUTS - SPARE || landings.size() >= Replay.MAX_PIECES - SPARE;
    }

    /** Returns the game so far as a replay without tags. */
    public Replay replay() {
        return replay(Map.of());
    }

    /** Returns the game so far as a replay with the given {@linkplain Replay.Summary#tags() tags}. */
    public Replay replay(Map<String, String> tags) {
        Replay.Summary summary = new Replay.Summary(state.setup(), tags, Replay.Result.of(state));
        return new Replay(summary, inputs.toList(), landings());
    }

    private Trail<Input> keep(Input input, long elapsed) {
        if (!(input instanceof Input.Ticks)) {
            return inputs.plus(input);
        } else if (inputs.last().orElse(null) instanceof Input.Ticks earlier) {
            return inputs.withLast(Input.ticks(earlier.count() + elapsed));
        }
        return elapsed == 0 ? inputs : inputs.plus(Input.ticks(elapsed));
    }
}
