package tetris.frontend.seat;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.rules.Button;
import tetris.frontend.input.Key;
import tetris.frontend.session.Seat;

/** A person at this machine. The screen passes their keys in, and the session plays them at its next advance. */
public final class HumanSeat implements Seat {
    /** Held through a countdown, these still count. A hard drop must not: it would throw the first piece away. */
    private static final List<Button> REPEATING = List.of(Button.LEFT, Button.RIGHT, Button.SOFT_DROP);

    private final Queue<Input> pending = new ArrayDeque<>();

    /** The keys that are down, oldest first, with their buttons. */
    private final Map<Key, Button> down = new LinkedHashMap<>();

    public void tap(Button button) {
        pending.add(Input.tap(button));
    }

    public void press(Key key, Button button) {
        down.put(key, button);
        pending.add(Input.press(button));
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

    /** Counts no key as down any more, since releases go unheard while another screen or program has the keys. */
    public void forgetKeys() {
        down.clear();
    }

    @Override
    public Optional<Input> nextInput(GameState game) {
        // A second key for a button that is down is a fresh press of it.
        return pending.peek() instanceof Input.Press press && game.isHeld(press.button())
                ? Optional.of(Input.release(press.button()))
                : Optional.ofNullable(pending.poll());
    }

    @Override
    public void reset(GameState game) {
        pending.clear();
    }

    @Override
    public List<Input> letGo(GameState game) {
        return Stream.of(Button.values())
                .filter(game::isHeld)
                .map(Input::release)
                .toList();
    }
}
