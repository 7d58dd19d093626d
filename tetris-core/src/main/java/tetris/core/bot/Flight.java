package tetris.core.bot;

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
 * A rehearsal of one piece, played on the real engine. Time stops when the piece locks.
 *
 * @param state the game so far
 * @param keys what was pressed to get there
 * @param locked where the piece locked, once it has
 */
record Flight(GameState state, List<FlightPlan.Key> keys, Optional<Placement> locked) {
    /** More deadlines than a fall down the tallest field takes. */
    private static final int PATIENCE = 1000;

    static Flight from(GameState state) {
        return new Flight(state, List.of(), Optional.empty());
    }

    /** Whether the piece is in play or yet to enter. */
    boolean isOn() {
        return locked.isEmpty() && !state.isOver();
    }

    long tick() {
        return state.tick();
    }

    Placement piece() {
        return state.active().orElseThrow();
    }

    boolean has(Button button) {
        return state.rules().controls().has(button);
    }

    Flight key(Input input) {
        List<FlightPlan.Key> more = new ArrayList<>(keys.size() + 1);
        more.addAll(keys);
        more.add(new FlightPlan.Key(tick(), input));
        return step(input, more);
    }

    /** Taps a button, and where buttons are read once a frame, waits for that frame. */
    Flight tap(Button button) {
        return isOn()
                ? key(Input.tap(button))
                        .until(tick() + (state.rules().timing().rate().framed() ? 1 : 0))
                : this;
    }

    /** Lets go of every button. */
    Flight released() {
        Flight flight = this;
        for (Button button : state.rules().controls().buttons()) {
            flight = state.isHeld(button) ? flight.key(Input.release(button)) : flight;
        }
        return flight;
    }

    Flight until(long tick) {
        Flight flight = this;
        while (flight.isOn() && flight.tick() < tick) {
            long next = Math.min(tick, flight.state.nextDeadline().orElse(tick));
            flight = flight.step(Input.ticks(next - flight.tick()), keys);
        }
        return flight;
    }

    /** Waits until the piece is in play. */
    Flight entered() {
        return waitWhile(flight -> flight.state.active().isEmpty());
    }

    /** Lets the piece down to a row or the ground, with soft drop if there is one. */
    Flight sink(int row) {
        return hurried(flight ->
                flight.piece().bottom() > row && flight.state.position().canMove(flight.piece(), 0, -1));
    }

    /** Locks the piece straight below where it is, if anything can. */
    Flight drop() {
        return has(Button.HARD_DROP) ? tap(Button.HARD_DROP) : hurried(flight -> true);
    }

    private Flight hurried(Predicate<Flight> goesOn) {
        if (!isOn() || !goesOn.test(this)) {
            return this;
        }
        Flight pushing = has(Button.SOFT_DROP) ? key(Input.press(Button.SOFT_DROP)) : this;
        return pushing.waitWhile(goesOn).released();
    }

    /** Waits for a condition to end. It gives up where nothing more would happen, as on the ground without gravity. */
    private Flight waitWhile(Predicate<Flight> goesOn) {
        Flight flight = this;
        for (int i = 0; i < PATIENCE && flight.isOn() && goesOn.test(flight); i++) {
            OptionalLong deadline = flight.state.nextDeadline();
            if (deadline.isEmpty()) {
                break;
            }
            flight = flight.until(deadline.getAsLong());
        }
        return flight;
    }

    private Flight step(Input input, List<FlightPlan.Key> pressed) {
        GameState next = Tetris.step(state, input);
        Optional<Placement> lock = locked;
        for (Event event : next.events()) {
            if (lock.isEmpty() && event instanceof Event.Locked found) {
                lock = Optional.of(found.lock().placement());
            }
        }
        return new Flight(next, pressed, lock);
    }
}
