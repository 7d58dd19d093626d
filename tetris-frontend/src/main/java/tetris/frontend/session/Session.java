package tetris.frontend.session;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match.Side;

/**
 * A round being played in real time, with a {@link Seat} on each side. It starts paused. Times are in nanoseconds.
 */
public final class Session {
    private final Timeline timeline;
    private final List<Seat> seats;
    private final GameObserver observer;
    private Tags tags;
    private PieceJudge judge = PieceJudge.NONE;
    private Optional<PieceJudge.Rejection> rejection = Optional.empty();
    private Optional<Stopwatch> stopwatch = Optional.empty();

    /** Takes one seat for each side of the timeline's round, from the left. */
    public Session(Timeline timeline, List<Seat> seats, Tags tags, GameObserver observer) {
        this.timeline = timeline;
        this.seats = List.copyOf(seats);
        this.tags = tags;
        this.observer = observer;
        resetSeats();
    }

    public Round round() {
        return timeline.now();
    }

    /** Returns the tags to store with the round as it stands. */
    public Tags tags() {
        Tags current = tags;
        Map<Side, String> forfeits = new EnumMap<>(Side.class);
        for (Side side : round().sides()) {
            current = current.plusBotDelay(seat(side).delay(round().state(side)));
            seat(side).forfeit().filter(any -> round().state(side).isOver()).ifPresent(why -> forfeits.put(side, why));
        }
        return current.withForfeits(forfeits);
    }

    /** Notes that a player has had help, so that the game is not ranked. */
    public void markAssisted() {
        tags = tags.withAssistance();
    }

    /** From now on, lets a judge accept or reject each piece that the left side locks. */
    public void judgeBy(PieceJudge newJudge) {
        rejection = rejection.filter(old -> newJudge.equals(judge));
        judge = newJudge;
    }

    /** Returns why the judge rejected the last try at the piece in play, if it did. */
    public Optional<PieceJudge.Rejection> rejection() {
        return rejection;
    }

    public boolean isRunning() {
        return stopwatch.isPresent() && !round().isOver();
    }

    public void start(long now) {
        GameState state = round().state();
        stopwatch = Optional.of(new Stopwatch(state.rules().timing().rate(), now, state.tick(), 1));
    }

    public void pause(long now) {
        advance(now);
        stopwatch = Optional.empty();
        letGo();
    }

    /** Brings the round up to a time, playing each seat's inputs at their own ticks. */
    public void advance(long now) {
        if (isRunning()) {
            playSeats(now);
            for (long ticks = ticksToWait(now); ticks > 0; ticks = ticksToWait(now)) {
                play(Side.LEFT, Input.ticks(ticks), now);
                playSeats(now);
            }
        }
    }

    /** Returns when the round must next be redrawn or a seat has an input, or {@link Long#MAX_VALUE}. */
    public long wake() {
        return stopwatch
                .filter(running -> isRunning())
                .map(running -> running.nanosAt(Math.min(round().nextChange(running), seatsDue())))
                .orElse(Long.MAX_VALUE);
    }

    /** Returns whether a seat is thinking, so that {@link #wake} may yet come sooner. */
    public boolean isThinking() {
        return isRunning() && seats.stream().anyMatch(Seat::isThinking);
    }

    public boolean canUndo() {
        return timeline.canUndo();
    }

    /** Takes back the last piece that locked. */
    public void undo(long now) {
        if (timeline.undo()) {
            afterRewind(Optional.empty(), now);
        }
    }

    /** Plays again the piece that was last undone. */
    public void redo(long now) {
        if (timeline.redo()) {
            afterRewind(Optional.empty(), now);
        }
    }

    private Seat seat(Side side) {
        return seats.get(Tags.index(side));
    }

    private long seatsDue() {
        long due = Long.MAX_VALUE;
        for (Seat seat : seats) {
            due = Math.min(due, seat.due());
        }
        return due;
    }

    private long ticksToWait(long now) {
        return isRunning() && round().takesInputs(Side.LEFT)
                ? Math.min(stopwatch.orElseThrow().tickAt(now), seatsDue())
                        - round().state().tick()
                : 0;
    }

    private void playSeats(long now) {
        for (Side side : round().sides()) {
            for (Optional<Input> input = nextInput(side); input.isPresent(); input = nextInput(side)) {
                play(side, input.get(), now);
            }
        }
    }

    private Optional<Input> nextInput(Side side) {
        return round().takesInputs(side) ? seat(side).nextInput(round().state(side)) : Optional.empty();
    }

    private void play(Side side, Input input, long now) {
        Round next = round().step(side, input);
        if (timeline.locksBy(next)) {
            rejection = judge.judge(next.game(Side.LEFT));
            if (rejection.isPresent()) {
                timeline.restartPiece();
                afterRewind(rejection, now);
                return;
            }
        }
        timeline.moveTo(next);
        for (Side each : next.sides()) {
            seat(each).observe(next.game(each));
            observer.observe(each, next.game(each), now);
        }
    }

    private void afterRewind(Optional<PieceJudge.Rejection> why, long now) {
        markAssisted();
        rejection = why;
        resetSeats();
        if (stopwatch.isPresent()) {
            start(now);
        }
    }

    private void resetSeats() {
        letGo();
        round().sides().forEach(side -> seat(side).reset(round().state(side)));
    }

    private void letGo() {
        for (Side side : round().isOver() ? List.<Side>of() : round().sides()) {
            seat(side).letGo(round().state(side)).forEach(input -> timeline.moveTo(round().step(side, input)));
        }
    }
}
