package tetris.frontend.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.format.Replay;
import tetris.core.rules.TickRate;

/** A replay being watched. It starts paused. Times are in nanoseconds. */
public final class Playback {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0);
    private static final int INPUTS_BETWEEN_MARKS = 128;

    /** A game that a program played may take no time at all. It is shown at this many pieces a second. */
    private static final TickRate PIECE_RATE = new TickRate(3, true);

    /**
     * A place in the replay.
     *
     * @param next the index of the first input that is not used up
     * @param waited how much of that input has passed, if it is a wait
     */
    private record Head(Run run, int next, long waited) {}

    private final Replay replay;
    private final boolean timeless;
    private final Flourishes flourishes = new Flourishes();

    /** Places to seek from, so that a seek plays only a few inputs. */
    private final List<Head> marks = new ArrayList<>();

    private final Head end;
    private Head head;
    private int speed = SPEEDS.indexOf(1.0);
    private Optional<Stopwatch> watch = Optional.empty();

    /** Takes a {@linkplain Replay#viewable() viewable} replay. */
    public Playback(Replay replay) {
        this.replay = replay;
        Head walker = new Head(Run.start(replay.setup()), 0, 0);
        head = walker;
        marks.add(walker);
        while (walker.next < replay.inputs().size()) {
            walker = step(walker, Long.MAX_VALUE);
            if (walker.next % INPUTS_BETWEEN_MARKS == 0) {
                marks.add(walker);
            }
        }
        end = walker;
        timeless = end.run.state().time().toMillis() < end.run.state().pieces();
    }

    public Run run() {
        return head.run;
    }

    /** Returns the game as it ends. */
    public GameState last() {
        return end.run.state();
    }

    public Flourishes flourishes() {
        return flourishes;
    }

    public double speed() {
        return SPEEDS.get(speed);
    }

    public boolean isPlaying() {
        return watch.isPresent();
    }

    public boolean isAtEnd() {
        return head.next == end.next;
    }

    /** Returns how far it has come, from 0 to 1. */
    public double fraction() {
        return isAtEnd() ? 1 : (double) progress(head) / Math.max(1, progress(end));
    }

    /** Plays from here, or from the start if this is the end. */
    public void play(long now) {
        head = isAtEnd() ? marks.get(0) : head;
        TickRate rate = timeless ? PIECE_RATE : replay.setup().rules().timing().rate();
        watch = Optional.of(new Stopwatch(rate, now, progress(head), speed()));
    }

    public void pause() {
        watch = Optional.empty();
    }

    /** Goes one speed slower (-1) or faster (1). */
    public void changeSpeed(int direction, long now) {
        speed = Math.max(0, Math.min(SPEEDS.size() - 1, speed + direction));
        carryOn(now);
    }

    public void advance(long now) {
        if (watch.isPresent()) {
            long target = watch.get().tickAt(now);
            while (isBefore(head, target)) {
                head = step(head, timeless ? Long.MAX_VALUE : target);
                flourishes.observe(head.run.state(), now);
            }
            watch = watch.filter(running -> !isAtEnd());
        }
    }

    /** Returns when the picture next changes, or {@link Long#MAX_VALUE}. */
    public long wake() {
        return watch.map(running -> running.nanosAt(
                        timeless ? progress(head) + 1 : Math.min(Wells.nextChange(head.run, running), nextInput())))
                .orElse(Long.MAX_VALUE);
    }

    /** Goes to just after a number of pieces have locked. */
    public void seekPiece(long pieces, long now) {
        if (pieces > replay.landings().size()) {
            head = end;
        } else {
            long tick =
                    pieces <= 0 ? 0 : replay.landings().get((int) pieces - 1).tick();
            seek(place -> place.next < end.next && place.run.state().pieces() < pieces, tick);
        }
        carryOn(now);
    }

    /** Goes to the piece that was in play at a fraction of the way through. */
    public void seekFraction(double fraction, long now) {
        long target = (long) (fraction * progress(end));
        long pieces = timeless
                ? target
                : replay.landings().stream()
                        .filter(landing -> landing.tick() <= target)
                        .count();
        seekPiece(fraction >= 1 ? Long.MAX_VALUE : pieces, now);
    }

    /** Pauses, and goes a number of frames forward or back. */
    public void stepFrames(int frames, long now) {
        pause();
        if (timeless) {
            seekPiece(progress(head) + frames, now);
        } else {
            long target = Math.max(
                    0,
                    progress(head)
                            + (long) frames * last().rules().timing().rate().frame());
            seek(place -> isBefore(place, target), target);
        }
    }

    private void seek(Predicate<Head> isEarly, long tick) {
        int low = 0;
        for (int high = marks.size() - 1; low < high; ) {
            int middle = (low + high + 1) / 2;
            if (isEarly.test(marks.get(middle))) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        head = marks.get(low);
        while (isEarly.test(head)) {
            head = step(head, tick);
        }
    }

    private void carryOn(long now) {
        if (isPlaying() && !isAtEnd()) {
            play(now);
        }
    }

    private long progress(Head place) {
        return timeless ? place.run.state().pieces() : place.run.state().tick();
    }

    /** Returns whether there is more to play by a target of {@link #progress}. */
    private boolean isBefore(Head place, long target) {
        return place.next < end.next
                && (progress(place) < target || (!timeless && progress(place) == target && waitLeft(place) == 0));
    }

    private long nextInput() {
        return progress(head) + (isAtEnd() ? 0 : Math.min(waitLeft(head), Integer.MAX_VALUE));
    }

    private long waitLeft(Head place) {
        return replay.inputs().get(place.next) instanceof Input.Ticks wait
                        && !place.run.state().isOver()
                ? wait.count() - place.waited
                : 0;
    }

    /** Plays the next input, or as much of a wait as there is up to a tick. */
    private Head step(Head from, long tick) {
        Input input = replay.inputs().get(from.next);
        long left = waitLeft(from);
        long span = Math.min(left, tick - from.run.state().tick());
        Run run = from.run.step(input instanceof Input.Ticks ? Input.ticks(span) : input);
        return span < left ? new Head(run, from.next, from.waited + span) : new Head(run, from.next + 1, 0);
    }
}
