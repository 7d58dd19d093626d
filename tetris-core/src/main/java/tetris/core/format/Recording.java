package tetris.core.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    /** A list that grows at its end without copying. Not a record, whose equality would recurse down the whole list. */
    private static final class Trail<T> {
        final Optional<Trail<T>> before;
        final T last;

        Trail(Optional<Trail<T>> before, T last) {
            this.before = before;
            this.last = last;
        }
    }

    private final GameState state;
    private final Optional<Trail<Input>> inputs;
    private final Optional<Trail<Replay.Landing>> landings;
    private final boolean held;

    private Recording(
            GameState state, Optional<Trail<Input>> inputs, Optional<Trail<Replay.Landing>> landings, boolean held) {
        this.state = state;
        this.inputs = inputs;
        this.landings = landings;
        this.held = held;
    }

    /** Starts a game and its recording. */
    public static Recording start(Setup setup) {
        return new Recording(Tetris.start(setup), Optional.empty(), Optional.empty(), false);
    }

    /** Steps the game as {@link Tetris#step} does. Waits in a row are kept as one, and nothing is kept after the end. */
    public Recording step(Input input) {
        GameState next = Tetris.step(state, input);
        Optional<Trail<Replay.Landing>> landed = landings;
        boolean holding = held;
        for (Event event : next.events()) {
            if (event instanceof Event.Held) {
                holding = true;
            } else if (event instanceof Event.Locked locked) {
                landed = append(
                        landed, new Replay.Landing(locked.tick(), locked.lock().placement(), holding));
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
        return list(landings);
    }

    /** Returns the game so far as a replay with the given {@linkplain Replay.Summary#tags() tags}. */
    public Replay replay(Map<String, String> tags) {
        return new Replay(new Replay.Summary(state.setup(), tags, Replay.Result.of(state)), list(inputs), landings());
    }

    private Optional<Trail<Input>> keep(Input input, long elapsed) {
        if (!(input instanceof Input.Ticks)) {
            return append(inputs, input);
        } else if (inputs.isPresent() && inputs.get().last instanceof Input.Ticks earlier) {
            return append(inputs.get().before, Input.ticks(earlier.count() + elapsed));
        }
        return elapsed == 0 ? inputs : append(inputs, Input.ticks(elapsed));
    }

    private static <T> Optional<Trail<T>> append(Optional<Trail<T>> trail, T item) {
        return Optional.of(new Trail<>(trail, item));
    }

    private static <T> List<T> list(Optional<Trail<T>> trail) {
        List<T> items = new ArrayList<>();
        for (Optional<Trail<T>> link = trail; link.isPresent(); link = link.get().before) {
            items.add(link.get().last);
        }
        Collections.reverse(items);
        return Collections.unmodifiableList(items);
    }
}
