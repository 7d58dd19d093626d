package tetris.core.bot;

import java.util.List;
import tetris.core.Input;
import tetris.core.InputLog;
import tetris.core.search.Placement;

/**
 * The timed key presses with which a {@link Pilot} plays one piece.
 *
 * @param piece which piece of the game, counting from 0
 * @param target where it will lock, in {@linkplain Placement#canonical() canonical form}
 * @param keys the keys still to be pressed, in order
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
        InputLog log = InputLog.EMPTY;
        long now = from;
        for (Key key : keys) {
            log = log.plus(Input.ticks(key.tick() - now)).plus(key.input());
            now = key.tick();
        }
        return log.plus(Input.ticks(end - now)).toList();
    }
}
