package tetris.core.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Tetris;
import tetris.core.rules.Button;
import tetris.core.search.Placement;

/**
 * One piece, played on the real engine to find out what some keys would do. It is immutable, so a search can branch
 * from any point. Time stops when the piece locks.
 *
 * @param state the game so far
 * @param keys the inputs that were played to get there, apart from waits
 * @param locked where the piece locked, once it has
 */
public record PieceSimulation(GameState state, List<TimedInput> keys, Optional<Placement> locked) {
    /** More deadlines than a fall down the tallest field takes. */
    private static final int MAX_DEADLINES = 1000;

    /** An input, and the tick at which it was played. */
    public record TimedInput(long tick, Input input) {}

    public static PieceSimulation from(GameState state) {
        return new PieceSimulation(state, List.of(), Optional.empty());
    }

    /** Returns whether the piece is in play or has yet to spawn. */
    public boolean isRunning() {
        return locked.isEmpty() && !state.isOver();
    }

    public long tick() {
        return state.tick();
    }

    public Placement piece() {
        return state.active().orElseThrow();
    }

    public boolean has(Button button) {
        return state.setup().controls().has(button);
    }

    public PieceSimulation key(Input input) {
        List<TimedInput> more = new ArrayList<>(keys.size() + 1);
        more.addAll(keys);
        more.add(new TimedInput(tick(), input));
        return step(input, more);
    }

    /** Taps a button, and where buttons are read once a frame, waits for that frame. */
    public PieceSimulation tap(Button button) {
        return isRunning()
                ? key(Input.tap(button))
                        .until(tick() + (state.rules().timing().rate().framed() ? 1 : 0))
                : this;
    }

    /** Releases every button. */
    public PieceSimulation released() {
        PieceSimulation now = this;
        for (Button button : state.setup().controls().buttons()) {
            now = state.isHeld(button) ? now.key(Input.release(button)) : now;
        }
        return now;
    }

    public PieceSimulation until(long tick) {
        PieceSimulation now = this;
        while (now.isRunning() && now.tick() < tick) {
            long next = Math.min(tick, now.state.nextDeadline().orElse(tick));
            now = now.step(Input.ticks(next - now.tick()), keys);
        }
        return now;
    }

    /** Waits until the piece is in play. */
    public PieceSimulation untilSpawned() {
        return waitWhile(now -> now.state.active().isEmpty());
    }

    /** Waits until the piece moves or locks. It gives up where neither would ever happen. */
    public PieceSimulation untilMoved() {
        Optional<Placement> before = state.active();
        return waitWhile(now -> now.state.active().equals(before));
    }

    /** Lowers the piece to a row or to the ground, by soft drop if there is one and otherwise by gravity. */
    PieceSimulation softDropTo(int row) {
        return softDropWhile(
                now -> now.piece().bottom() > row && now.state.position().canMove(now.piece(), 0, -1));
    }

    /** Locks the piece straight below where it is, if anything can. */
    PieceSimulation drop() {
        return has(Button.HARD_DROP) ? tap(Button.HARD_DROP) : softDropWhile(now -> true);
    }

    private PieceSimulation softDropWhile(Predicate<PieceSimulation> condition) {
        if (!isRunning() || !condition.test(this)) {
            return this;
        }
        PieceSimulation dropping = has(Button.SOFT_DROP) ? key(Input.press(Button.SOFT_DROP)) : this;
        return dropping.waitWhile(condition).released();
    }

    /** Waits while a condition holds. It gives up where nothing more would happen, as when gravity is off. */
    private PieceSimulation waitWhile(Predicate<PieceSimulation> condition) {
        PieceSimulation now = this;
        for (int i = 0; i < MAX_DEADLINES && now.isRunning() && condition.test(now); i++) {
            OptionalLong deadline = now.state.nextDeadline();
            if (deadline.isEmpty()) {
                break;
            }
            now = now.until(deadline.getAsLong());
        }
        return now;
    }

    private PieceSimulation step(Input input, List<TimedInput> pressed) {
        GameState next = Tetris.step(state, input);
        Optional<Placement> lock = locked;
        for (Event event : next.events()) {
            if (lock.isEmpty() && event instanceof Event.Locked found) {
                lock = Optional.of(found.lock().placement());
            }
        }
        return new PieceSimulation(next, pressed, lock);
    }
}
