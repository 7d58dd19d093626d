package tetris.frontend.play;

import tetris.core.Finesse;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.Recording;

/** A game so far, with its statistics. Immutable, so undoing and seeking are keeping old ones. */
public record Run(Recording recording, Stats stats, Finesse finesse) {
    public static Run start(Setup setup) {
        Recording recording = Recording.start(setup);
        return new Run(recording, Stats.NONE, Finesse.of(recording.state()));
    }

    public Run step(Input input) {
        Recording next = recording.step(input);
        return state().isOver()
                ? new Run(next, stats, finesse)
                : new Run(next, stats.after(input, next.state()), finesse.after(input, next.state()));
    }

    public GameState state() {
        return recording.state();
    }
}
