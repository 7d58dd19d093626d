package tetris.frontend.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import tetris.core.Finesse;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.Replay;
import tetris.core.rules.Button;

/** A game being played against the clock. It starts paused. Times are in nanoseconds. */
public final class Session {
    private final Flourishes flourishes = new Flourishes();

    /** In practice, the game as each piece entered: the latest first, and then those that were undone. */
    private final Deque<Run> past = new ArrayDeque<>();

    private final Deque<Run> undone = new ArrayDeque<>();

    private Tags tags;
    private Run run;
    private Run pieceStart;
    private boolean training;
    private Optional<Finesse.Verdict> fault = Optional.empty();
    private Optional<Stopwatch> watch = Optional.empty();

    public Session(Setup setup, Tags tags) {
        this.tags = tags;
        run = Run.start(setup);
        pieceStart = run;
    }

    /** Returns a session that goes on from the end of a replay. */
    public static Session resume(Replay replay, Tags tags) {
        Session session = new Session(replay.setup(), tags);
        replay.inputs().forEach(session::record);
        session.letGo();
        return session;
    }

    public Run run() {
        return run;
    }

    public GameState state() {
        return run.state();
    }

    public Tags tags() {
        return tags;
    }

    public Flourishes flourishes() {
        return flourishes;
    }

    /** Switches finesse training on or off: a piece that wastes presses is handed back. */
    public void train(boolean on) {
        training = on;
        fault = fault.filter(shown -> on);
    }

    /** Returns what was wrong with the piece in play when it was handed back. */
    public Optional<Finesse.Verdict> fault() {
        return fault;
    }

    public boolean isRunning() {
        return watch.isPresent() && !state().isOver();
    }

    public void start(long now) {
        watch = Optional.of(new Stopwatch(state().rules().timing().rate(), now, state().tick(), 1));
    }

    /** Stops the clock, and lets go of every button. */
    public void pause(long now) {
        advance(now);
        watch = Optional.empty();
        letGo();
    }

    /** Brings the game up to a time. */
    public void advance(long now) {
        long due = watch.map(running -> running.tickAt(now) - state().tick()).orElse(0L);
        if (due > 0) {
            send(Input.ticks(due), now);
        }
    }

    /** Plays an input, unless the game is paused or over. */
    public void send(Input input, long now) {
        if (isRunning()) {
            Run before = pieceStart;
            record(input);
            if (training && state().pieces() > before.state().pieces()) {
                fault = run.finesse().last().filter(verdict -> verdict.faults() > 0);
                if (fault.isPresent()) {
                    past.poll();
                    goTo(before, now);
                    return;
                }
            }
            flourishes.observe(state(), now);
        }
    }

    /** Returns when the game or its clock's seconds next change, or {@link Long#MAX_VALUE}. */
    public long wake() {
        return isRunning() ? watch.orElseThrow().nanosAt(Wells.nextChange(run, watch.orElseThrow())) : Long.MAX_VALUE;
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    /** Takes back the last piece that locked. */
    public void undo(long now) {
        if (canUndo()) {
            fault = Optional.empty();
            undone.push(pieceStart);
            goTo(past.pop(), now);
        }
    }

    /** Plays again what was last undone. */
    public void redo(long now) {
        if (!undone.isEmpty()) {
            fault = Optional.empty();
            past.push(pieceStart);
            goTo(undone.pop(), now);
        }
    }

    private void goTo(Run moment, long now) {
        tags = tags.withAssistance();
        run = moment;
        pieceStart = moment;
        letGo();
        if (watch.isPresent()) {
            start(now);
        }
    }

    private void record(Input input) {
        run = run.step(input);
        if (state().pieces() > pieceStart.state().pieces()) {
            if (tags.mode() == Mode.PRACTICE) {
                past.push(pieceStart);
                undone.clear();
            }
            pieceStart = run;
        }
    }

    private void letGo() {
        for (Button button : Button.values()) {
            if (state().isHeld(button)) {
                record(Input.release(button));
            }
        }
    }
}
