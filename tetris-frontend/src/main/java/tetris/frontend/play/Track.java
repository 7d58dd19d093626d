package tetris.frontend.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tetris.core.Input;
import tetris.core.format.Replay;

/** One game of a replay, laid out so that any place in it is quick to reach. */
final class Track {
    private static final int INPUTS_BETWEEN_MARKS = 128;

    /**
     * A place in the game.
     *
     * @param next the index of the first input that is not used up
     * @param waited how much of that input has passed, if it is a wait
     */
    record Head(Run run, int next, long waited) {
        long tick() {
            return run.state().tick();
        }

        long pieces() {
            return run.state().pieces();
        }
    }

    final Head start;
    final Head end;

    private final List<Input> inputs;

    /** Places to seek from, so that a seek plays only a few inputs. */
    private final List<Head> marks = new ArrayList<>();

    Track(Replay replay) {
        inputs = replay.inputs();
        start = new Head(Run.start(replay.setup()), 0, 0);
        Head walker = start;
        marks.add(walker);
        while (!isEnd(walker)) {
            walker = step(walker, Long.MAX_VALUE);
            if (walker.next % INPUTS_BETWEEN_MARKS == 0) {
                marks.add(walker);
            }
        }
        end = walker;
    }

    boolean isEnd(Head place) {
        return place.next == inputs.size();
    }

    /** Returns whether there is more to play by the end of a tick. */
    boolean isBefore(Head place, long tick) {
        return !isEnd(place) && (place.tick() < tick || (place.tick() == tick && waitLeft(place) == 0));
    }

    /** Returns the place at the end of a tick. */
    Head at(long tick) {
        return seek(place -> isBefore(place, tick), tick);
    }

    /** Returns the place just after a number of pieces have locked, the last of them at the given tick. */
    Head after(long pieces, long tick) {
        return seek(place -> !isEnd(place) && place.pieces() < pieces, tick);
    }

    /** Plays on to where the piece that follows {@link #after} enters. Places that are found so share their past. */
    Head entry(Head from, long pieces, long tick) {
        Head place = from;
        while (!isEnd(place) && place.pieces() < pieces) {
            place = step(place, tick);
        }
        while (!isEnd(place)
                && place.pieces() == pieces
                && place.run.state().active().isEmpty()) {
            place = step(place, place.run.state().nextDeadline().orElse(Long.MAX_VALUE));
        }
        return place;
    }

    /** Returns the tick of the input that follows a place. */
    long nextInput(Head place) {
        return place.tick() + (isEnd(place) ? Integer.MAX_VALUE : Math.min(waitLeft(place), Integer.MAX_VALUE));
    }

    /** Plays the next input, or as much of a wait as there is up to a tick. */
    Head step(Head from, long tick) {
        Input input = inputs.get(from.next);
        long left = waitLeft(from);
        long span = Math.min(left, tick - from.tick());
        Run run = from.run.step(input instanceof Input.Ticks ? Input.ticks(span) : input);
        return span < left ? new Head(run, from.next, from.waited + span) : new Head(run, from.next + 1, 0);
    }

    private Head seek(Predicate<Head> isEarly, long tick) {
        int low = 0;
        for (int high = marks.size() - 1; low < high; ) {
            int middle = (low + high + 1) / 2;
            if (isEarly.test(marks.get(middle))) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        Head head = marks.get(low);
        while (isEarly.test(head)) {
            head = step(head, tick);
        }
        return head;
    }

    private long waitLeft(Head place) {
        return inputs.get(place.next) instanceof Input.Ticks wait
                        && !place.run.state().isOver()
                ? wait.count() - place.waited
                : 0;
    }
}
