package tetris.frontend.session;

import java.util.ArrayList;
import java.util.List;
import tetris.core.Event;
import tetris.core.Finesse;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Setup;
import tetris.core.format.Recording;
import tetris.core.format.Replay;

/**
 * One side's game so far, with its statistics. It is immutable, so undo and seeking only need to keep earlier values.
 *
 * @param events what the last step did
 */
public record TrackedGame(Recording recording, Stats stats, Finesse finesse, List<Event> events) {
    public static TrackedGame start(Setup setup) {
        Recording recording = Recording.start(setup);
        return new TrackedGame(recording, Stats.NONE, Finesse.of(recording.state()), List.of());
    }

    /** Returns one side of a replay as it ends, without its opponent. */
    static TrackedGame endOf(Replay replay) {
        return at(replay, Long.MAX_VALUE);
    }

    /** Returns one side of a replay after the last input of a tick. */
    private static TrackedGame at(Replay replay, long tick) {
        TrackedGame game = start(replay.setup());
        for (Input input : replay.inputs()) {
            long left = tick - game.state().tick();
            if (input instanceof Input.Ticks wait && wait.count() > left) {
                return game.step(Input.ticks(left));
            }
            game = game.step(input);
        }
        return game;
    }

    /** Returns this game without anything that came after a tick. */
    TrackedGame upTo(long tick) {
        return state().tick() <= tick ? this : at(recording.replay(), tick).withoutEvents();
    }

    TrackedGame withoutEvents() {
        return new TrackedGame(recording, stats, finesse, List.of());
    }

    public TrackedGame step(Input input) {
        Recording next = recording.step(input);
        return follow(next, state().isOver() ? List.of() : List.of(new Match.Step(input, next.state())));
    }

    /** Returns the game with a later recording, given the steps that led to it. */
    TrackedGame follow(Recording next, List<Match.Step> steps) {
        Stats newStats = stats;
        Finesse newFinesse = finesse;
        List<Event> newEvents = new ArrayList<>();
        for (Match.Step step : steps) {
            newStats = newStats.after(step.input(), step.state());
            newFinesse = newFinesse.after(step.input(), step.state());
            newEvents.addAll(step.state().events());
        }
        return new TrackedGame(next, newStats, newFinesse, newEvents);
    }

    public GameState state() {
        return recording.state();
    }

    /** Returns the tick at which the last line clear's delay ends, or 0 if the last piece cleared nothing. */
    public long clearEnd() {
        return stats.lastLock()
                .filter(last -> last.lock().clear().rows() > 0 && !state().isOver())
                .map(last -> last.tick() + last.lock().clearDelay(last.tick()))
                .orElse(0L);
    }

    /**
     * Returns the tick at which it must next be redrawn: its next deadline, the end of a line clear, or a new second.
     */
    long nextChange(Stopwatch watch) {
        long tick = state().tick();
        long next = Math.min(state().nextDeadline().orElse(Long.MAX_VALUE), watch.nextSecond(tick));
        return tick < clearEnd() ? Math.min(next, clearEnd()) : next;
    }
}
