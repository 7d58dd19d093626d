package tetris.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import tetris.core.rules.Button;
import tetris.core.search.Move;
import tetris.core.search.PathFinder;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * Turns a placement into the taps and waits that lock the piece there. It plays them as it goes, and plans again when
 * gravity moves the piece, so the inputs that it returns are known to work.
 */
public final class Keys {
    private interface Planner {
        Optional<List<Move>> plan(Position position, Placement from, Placement target);
    }

    /** Gravity can spoil a plan once for each row, unless kicks lift the piece for ever. */
    private static final int MOST_PLANS = 1000;

    private final List<Input> inputs = new ArrayList<>();
    private GameState state;
    private Optional<Placement> locked = Optional.empty();

    /** Ticks that have been played but not yet written. Taps queue for their frames, so one wait serves a run of them. */
    private long owed;

    private Keys(GameState state) {
        this.state = state;
    }

    /**
     * Returns the fewest taps, with any waits, that lock the piece in play on the cells of a target with the target's
     * spin. They expect that no button is held. There are none if the piece cannot get there, or if gravity or the lock
     * delay stops it on the shortest way.
     */
    public static Optional<List<Input>> to(GameState state, Placement target) {
        Keys keys = new Keys(state);
        return keys.lock(target, PathFinder::path)
                .filter(piece -> piece.spin() == target.spin())
                .map(piece -> List.copyOf(keys.inputs));
    }

    /**
     * Returns inputs as {@link #to} does, for the target's cells with any spin or none. Where gravity or the lock delay
     * stops the shortest way, it searches the game itself for a longer one.
     */
    public static Optional<List<Input>> toCells(GameState state, Placement target) {
        Keys keys = new Keys(state);
        return keys.lock(target, PathFinder::pathToCells)
                .map(piece -> List.copyOf(keys.inputs))
                .or(() -> detour(state, target));
    }

    /** Breadth first, by taps and waits. The piece passes a place again only if it then has longer to stay there. */
    private static Optional<List<Input>> detour(GameState start, Placement target) {
        Map<Placement, Long> longestStay = new HashMap<>();
        Deque<Keys> ways = new ArrayDeque<>(List.of(new Keys(start)));
        while (!ways.isEmpty()) {
            Keys way = ways.remove();
            if (way.locked.filter(target::hasCellsOf).isPresent()) {
                way.payWait();
                return Optional.of(List.copyOf(way.inputs));
            }
            long stay = way.state.nextDeadline().orElse(Long.MAX_VALUE) - way.state.tick();
            if (way.isInPlay() && stay > longestStay.getOrDefault(way.state.game.piece, -1L)) {
                longestStay.put(way.state.game.piece, stay);
                ways.add(way.then(Keys::drop));
                for (Button button : Button.values()) {
                    if (button != Button.HOLD && button != Button.HARD_DROP && way.has(button)) {
                        ways.add(way.then(keys -> keys.tap(button)));
                    }
                }
                ways.add(way.then(Keys::waitForChange));
            }
        }
        return Optional.empty();
    }

    private Keys then(Consumer<Keys> step) {
        Keys next = new Keys(state);
        next.inputs.addAll(inputs);
        next.owed = owed;
        step.accept(next);
        return next;
    }

    private Optional<Placement> lock(Placement target, Planner planner) {
        for (int plans = 0; plans < MOST_PLANS && isInPlay(); plans++) {
            Optional<List<Move>> path = planner.plan(state.position(), state.game.piece, target);
            if (path.isEmpty()) {
                break;
            }
            if (follow(path.get())) {
                drop();
                break;
            }
        }
        payWait();
        return locked.filter(target::hasCellsOf);
    }

    /** Returns whether the piece kept to the path. */
    private boolean follow(List<Move> path) {
        for (Move move : path) {
            Optional<Placement> expected = move.from(state.position(), state.game.piece);
            if (has(move.button())) {
                tap(move.button());
            } else {
                waitForChange();
            }
            if (!isInPlay() || !state.active().equals(expected)) {
                return false;
            }
        }
        return true;
    }

    private void drop() {
        if (has(Button.HARD_DROP)) {
            tap(Button.HARD_DROP);
        }
        while (isInPlay()) {
            if (has(Button.SOFT_DROP) && (state.rules().controls().softDropLocks() || !state.game.isGrounded())) {
                tap(Button.SOFT_DROP);
            } else if (!waitForChange()) {
                return;
            }
        }
    }

    private void tap(Button button) {
        inputs.add(Input.tap(button));
        play(Input.tap(button));
        if (state.game.terms.framed) {
            pass(1);
        }
    }

    /** Waits until the piece moves or locks, and returns whether it ever does. */
    private boolean waitForChange() {
        Placement before = state.game.piece;
        while (isInPlay() && state.game.piece.equals(before)) {
            OptionalLong deadline = state.nextDeadline();
            if (deadline.isEmpty()) {
                return false;
            }
            pass(deadline.getAsLong() - state.tick());
        }
        payWait();
        return true;
    }

    private void pass(long ticks) {
        owed += ticks;
        play(Input.ticks(ticks));
    }

    private void payWait() {
        if (owed > 0 && !inputs.isEmpty() && inputs.get(inputs.size() - 1) instanceof Input.Ticks last) {
            inputs.set(inputs.size() - 1, Input.ticks(last.count() + owed));
        } else if (owed > 0) {
            inputs.add(Input.ticks(owed));
        }
        owed = 0;
    }

    private void play(Input input) {
        state = Tetris.step(state, input);
        for (Event event : state.events()) {
            if (event instanceof Event.Locked lock && locked.isEmpty()) {
                locked = Optional.of(lock.lock().placement());
            }
        }
    }

    private boolean isInPlay() {
        return locked.isEmpty() && state.game.active;
    }

    private boolean has(Button button) {
        return state.rules().controls().has(button);
    }
}
