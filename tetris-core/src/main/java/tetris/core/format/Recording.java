package tetris.core.format;

import java.util.List;
import java.util.Map;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.InputLog;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.collect.AppendList;

/**
 * A game's state together with the inputs that led to it. It is immutable and shares its past with the recordings
 * before it, so a step costs the same however long the game, and undoing is keeping an old one.
 */
public final class Recording {
    /**
     * Room kept below the replay limits. One step adds fewer inputs and locks than this, even a long wait in a match.
     */
    private static final int SPARE = 5000;

    private final GameState state;
    private final InputLog inputs;
    private final AppendList<Replay.Landing> landings;

    /** Whether hold has been used since the last lock. */
    private final boolean holdUsed;

    private Recording(GameState state, InputLog inputs, AppendList<Replay.Landing> landings, boolean holdUsed) {
        this.state = state;
        this.inputs = inputs;
        this.landings = landings;
        this.holdUsed = holdUsed;
    }

    /** Starts a game and its recording. */
    public static Recording start(Setup setup) {
        return new Recording(Tetris.start(setup), InputLog.EMPTY, AppendList.empty(), false);
    }

    /**
     * Steps the game as {@link Tetris#step} does. Consecutive waits are recorded as one, and inputs after the end are
     * not recorded.
     */
    public Recording step(Input input) {
        return record(input, Tetris.step(state, input));
    }

    /** Records a step that has already been played from {@link #state()}. */
    Recording record(Input input, GameState next) {
        AppendList<Replay.Landing> landed = landings;
        boolean usedHold = holdUsed;
        for (Event event : next.events()) {
            if (event instanceof Event.Held) {
                usedHold = true;
            } else if (event instanceof Event.Locked locked) {
                landed = landed.plus(
                        new Replay.Landing(locked.tick(), locked.lock().placement(), usedHold));
                usedHold = false;
            }
        }
        // A wait is cut short if the game ended during it. Any other input is kept itself, since a replay shares them.
        long elapsed = next.tick() - state.tick();
        Input played = input instanceof Input.Ticks wait && wait.count() != elapsed ? Input.ticks(elapsed) : input;
        return new Recording(next, state.isOver() ? inputs : inputs.plus(played), landed, usedHold);
    }

    /** Steps the game with each input in turn. */
    public Recording play(Iterable<? extends Input> all) {
        Recording last = this;
        for (Input input : all) {
            last = last.step(input);
        }
        return last;
    }

    /** Lets time pass until a tick, unless the game is already there or past it. */
    public Recording waitUntil(long tick) {
        return tick > state.tick() ? step(Input.ticks(tick - state.tick())) : this;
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
     * Returns whether the game has nearly reached {@link Replay#MAX_INPUTS} or {@link Replay#MAX_PIECES}. A game that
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
}
