package tetris.frontend.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tetris.core.Input;
import tetris.core.format.Replay;
import tetris.frontend.session.TrackedGame;

/** One side of a replay, with snapshots along it so that any moment is quick to reach. */
final class ReplayTrack {
    private static final int MIN_INPUTS_BETWEEN_SNAPSHOTS = 128;

    /** A snapshot takes about 2 kB, so a very long replay has them further apart. */
    private static final int MAX_SNAPSHOTS = 2000;

    final ReplayCursor start;
    final ReplayCursor end;

    private final List<Input> inputs;

    /** A seek starts from the nearest of these, and so plays only a few inputs. */
    private final List<ReplayCursor> snapshots = new ArrayList<>();

    ReplayTrack(Replay replay) {
        inputs = replay.inputs();
        start = new ReplayCursor(TrackedGame.start(replay.setup()), 0, 0);
        int spacing = Math.max(MIN_INPUTS_BETWEEN_SNAPSHOTS, inputs.size() / MAX_SNAPSHOTS);
        ReplayCursor cursor = start;
        snapshots.add(cursor);
        while (!isEnd(cursor)) {
            cursor = step(cursor, Long.MAX_VALUE);
            if (cursor.next() % spacing == 0) {
                snapshots.add(cursor);
            }
        }
        end = cursor;
    }

    boolean isEnd(ReplayCursor cursor) {
        return cursor.next() == inputs.size();
    }

    /** Returns whether there is more to play by the end of a tick. */
    boolean isBefore(ReplayCursor cursor, long tick) {
        return !isEnd(cursor) && (cursor.tick() < tick || (cursor.tick() == tick && waitLeft(cursor) == 0));
    }

    /** Returns the cursor at the end of a tick. */
    ReplayCursor at(long tick) {
        return seek(cursor -> isBefore(cursor, tick), tick);
    }

    /** Returns the cursor just after a number of pieces have locked, the last of them at the given tick. */
    ReplayCursor after(long pieces, long tick) {
        return seek(cursor -> !isEnd(cursor) && cursor.pieces() < pieces, tick);
    }

    /**
     * Plays on from a cursor until a number of pieces have locked, the last at the given tick, and the next has
     * spawned. Cursors that are reached this way share one recording, so they take less memory than those of separate
     * seeks.
     */
    ReplayCursor entry(ReplayCursor from, long pieces, long tick) {
        ReplayCursor cursor = from;
        while (!isEnd(cursor) && cursor.pieces() < pieces) {
            cursor = step(cursor, tick);
        }
        while (!isEnd(cursor)
                && cursor.pieces() == pieces
                && cursor.game().state().active().isEmpty()) {
            cursor = step(cursor, cursor.game().state().nextDeadline().orElse(Long.MAX_VALUE));
        }
        return cursor;
    }

    /** Returns the tick of the input that follows a cursor. */
    long nextInput(ReplayCursor cursor) {
        return cursor.tick() + (isEnd(cursor) ? Integer.MAX_VALUE : Math.min(waitLeft(cursor), Integer.MAX_VALUE));
    }

    /** Plays the next input, or as much of a wait as there is up to a tick. */
    ReplayCursor step(ReplayCursor from, long tick) {
        Input input = inputs.get(from.next());
        long left = waitLeft(from);
        long span = Math.min(left, tick - from.tick());
        TrackedGame game =
                from.game().step(input instanceof Input.Ticks wait && wait.count() != span ? Input.ticks(span) : input);
        return span < left
                ? new ReplayCursor(game, from.next(), from.waited() + span)
                : new ReplayCursor(game, from.next() + 1, 0);
    }

    private ReplayCursor seek(Predicate<ReplayCursor> isEarly, long tick) {
        int low = 0;
        for (int high = snapshots.size() - 1; low < high; ) {
            int middle = (low + high + 1) / 2;
            if (isEarly.test(snapshots.get(middle))) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        ReplayCursor cursor = snapshots.get(low);
        while (isEarly.test(cursor)) {
            cursor = step(cursor, tick);
        }
        return cursor;
    }

    private long waitLeft(ReplayCursor cursor) {
        return inputs.get(cursor.next()) instanceof Input.Ticks wait
                        && !cursor.game().state().isOver()
                ? wait.count() - cursor.waited()
                : 0;
    }
}
