package tetris.core.bot;

import java.util.ArrayList;
import java.util.List;
import tetris.core.Input;
import tetris.core.search.Placement;

/**
 * The keys with which a {@link Pilot} plays one piece.
 *
 * @param piece which piece of the game, as the number that locked before it
 * @param target where it will lock
 * @param keys those still to be pressed, in order
 * @param end the tick at which it will lock
 */
public record FlightPlan(long piece, Placement target, List<Key> keys, long end) {
    /**
     * One key.
     *
     * @param tick the game time at which to give it
     * @param input a tap, a press or a release
     */
    public record Key(long tick, Input input) {}

    /** Copies the keys. */
    public FlightPlan {
        keys = List.copyOf(keys);
    }

    /** Returns the tick of the next key, or of the lock once no key is left. */
    public long due() {
        return keys.isEmpty() ? end : keys.get(0).tick();
    }

    /** Returns what is left once the next key has been given. */
    public FlightPlan rest() {
        return new FlightPlan(piece, target, keys.subList(Math.min(1, keys.size()), keys.size()), end);
    }

    /**
     * Returns the keys and the waits between them, from a tick until the lock.
     *
     * @throws IllegalArgumentException if that tick is past {@link #due()}
     */
    public List<Input> inputs(long from) {
        List<Input> inputs = new ArrayList<>();
        long now = from;
        for (Key key : keys) {
            addWait(inputs, key.tick() - now);
            inputs.add(key.input());
            now = key.tick();
        }
        addWait(inputs, end - now);
        return inputs;
    }

    private static void addWait(List<Input> inputs, long ticks) {
        if (ticks != 0) {
            inputs.add(Input.ticks(ticks));
        }
    }
}
