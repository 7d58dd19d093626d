package tetris.frontend.play;

import java.util.ArrayList;
import java.util.List;
import tetris.core.Event;
import tetris.core.Finesse;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.Recording;

/**
 * A game so far, with its statistics. Immutable, so undoing and seeking are keeping old ones.
 *
 * @param events what the last {@link #step} or {@link #play} did
 */
public record Run(Recording recording, Stats stats, Finesse finesse, List<Event> events) {
    public static Run start(Setup setup) {
        Recording recording = Recording.start(setup);
        return new Run(recording, Stats.NONE, Finesse.of(recording.state()), List.of());
    }

    public Run step(Input input) {
        Recording next = recording.step(input);
        return state().isOver()
                ? new Run(next, stats, finesse, List.of())
                : new Run(
                        next,
                        stats.after(input, next.state()),
                        finesse.after(input, next.state()),
                        next.state().events());
    }

    /** Steps with each input in turn. */
    Run play(List<Input> inputs) {
        Run last = this;
        List<Event> all = new ArrayList<>();
        for (Input input : inputs) {
            last = last.step(input);
            all.addAll(last.events);
        }
        return new Run(last.recording, last.stats, last.finesse, all);
    }

    public GameState state() {
        return recording.state();
    }
}
