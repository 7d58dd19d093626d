package tetris.frontend.seat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Handling;
import tetris.core.Input;
import tetris.core.rules.Button;
import tetris.core.rules.LockRule;
import tetris.core.rules.Timing;
import tetris.frontend.input.Key;
import tetris.frontend.session.Seat;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.settings.Action;

/**
 * A person at this machine. This is where a key becomes an {@link Input}: the screen passes in the key's action, and
 * the session takes the input at its next advance.
 */
public final class HumanSeat implements Seat {
    /**
     * These buttons still act if they are held through a countdown. A hard drop must not: it would throw the first
     * piece away.
     */
    private static final List<Button> REPEATING = List.of(Button.LEFT, Button.RIGHT, Button.SOFT_DROP);

    private static final List<Input> HARD_DROPS = List.of(Input.tap(Button.HARD_DROP), Input.press(Button.HARD_DROP));

    private final Queue<Input> pending = new ArrayDeque<>();

    /** The keys that are down, oldest first, with their buttons. */
    private final Map<Key, Button> down = new LinkedHashMap<>();

    private Optional<Handling> handling = Optional.empty();
    private Duration guard = Duration.ZERO;

    /** The tick before which a hard drop is ignored. */
    private long guardedUntil;

    /** Plays with some handling from now on, whatever the game began with, and also after an undo. */
    public void useHandling(Handling newHandling) {
        handling = Optional.of(newHandling);
    }

    /** Ignores a hard drop for a time after the lock delay has run out: it was meant for the piece that just locked. */
    public void guardHardDrop(Duration time) {
        guard = time;
    }

    /** Takes a key that was struck for a {@linkplain Action#button() move}. */
    public void tap(Action move) {
        Button button = move.button().orElseThrow();
        pending.add(move.slides() ? Input.slide(button) : Input.tap(button));
    }

    /** Takes a key that went down for a move, and whose release will follow. */
    public void press(Key key, Action move) {
        if (move.slides()) {
            tap(move);
        } else {
            Button button = move.button().orElseThrow();
            down.put(key, button);
            pending.add(Input.press(button));
        }
    }

    /** A button stays down until the last of its keys is released. */
    public void release(Key key) {
        Button button = down.remove(key);
        if (button != null && !down.containsValue(button)) {
            pending.add(Input.release(button));
        }
    }

    /** Forgets what was struck during a countdown, and presses the directions and soft drop that are still down. */
    public void endCountdown() {
        pending.clear();
        down.values().retainAll(REPEATING);
        new LinkedHashSet<>(down.values()).forEach(button -> pending.add(Input.press(button)));
    }

    /** Releases every key that is down, in a game that goes on while another screen or program has the keys. */
    public void releaseAll() {
        List.copyOf(down.keySet()).forEach(this::release);
    }

    /** Counts no key as down any more, since releases are not reported while another screen or program has the keys. */
    public void forgetKeys() {
        down.clear();
    }

    @Override
    public Optional<Input> nextInput(GameState game) {
        if (game.tick() < guardedUntil) {
            pending.removeAll(HARD_DROPS);
        }
        if (handling.isPresent() && !handling.get().equals(game.handling())) {
            return handling.map(Input::handling);
        }
        // A second key for a button that is down is a fresh press of it.
        return pending.peek() instanceof Input.Press press && game.isHeld(press.button())
                ? Optional.of(Input.release(press.button()))
                : Optional.ofNullable(pending.poll());
    }

    @Override
    public void observe(TrackedGame game) {
        Timing timing = game.state().rules().timing();
        boolean hasLockDelay = !(timing.lock() instanceof LockRule.OnFall);
        boolean dropped = false;
        for (Event event : game.events()) {
            dropped |= event instanceof Event.HardDropped;
            if (event instanceof Event.Locked && hasLockDelay && !dropped) {
                guardedUntil = event.tick() + timing.rate().ticks(guard);
            }
        }
    }

    @Override
    public void reset(GameState game) {
        pending.clear();
        guardedUntil = 0;
    }

    @Override
    public List<Input> letGo(GameState game) {
        return Stream.of(Button.values())
                .filter(game::isHeld)
                .map(Input::release)
                .toList();
    }
}
