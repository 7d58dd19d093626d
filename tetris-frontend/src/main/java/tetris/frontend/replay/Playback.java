package tetris.frontend.replay;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.core.GameState;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.core.rules.TickRate;
import tetris.frontend.session.GameObserver;
import tetris.frontend.session.Round;
import tetris.frontend.session.Stopwatch;
import tetris.frontend.session.Tags;

/** A replay being watched. It starts paused. Times are in nanoseconds. */
public final class Playback {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0);

    /** A scripted game may take no game time at all. Such an untimed game is shown at this many pieces a second. */
    private static final TickRate PIECE_RATE = new TickRate(3, true);

    private final Replay replay;
    private final boolean asPlayed;
    private final boolean untimed;
    private final Tags tags;
    private final GameObserver observer;

    /** The player's game leads, and any opponent's follows it in time. */
    private final ReplayTrack track;

    private final Optional<ReplayTrack> opponentTrack;

    private ReplayCursor cursor;
    private Optional<ReplayCursor> opponentCursor;
    private int speed = SPEEDS.indexOf(1.0);
    private Optional<Stopwatch> stopwatch = Optional.empty();

    public Playback(Replay stored, GameObserver observer) {
        this.observer = observer;
        tags = Tags.of(stored);
        replay = stored.viewable();
        asPlayed = replay.equals(stored);
        track = new ReplayTrack(replay);
        opponentTrack = replay.opponent().map(ReplayTrack::new);
        cursor = track.start;
        opponentCursor = opponentTrack.map(opponent -> opponent.start);
        untimed = last().time().toMillis() < last().pieces();
    }

    /** Returns what is shown: the stored replay, or one rebuilt from its landings if it does not verify. */
    public Replay replay() {
        return replay;
    }

    /** Returns whether the stored replay verifies, so that its own inputs are shown. */
    public boolean isAsPlayed() {
        return asPlayed;
    }

    public Round round() {
        return Round.of(Stream.concat(Stream.of(cursor), opponentCursor.stream())
                .map(ReplayCursor::game)
                .toList());
    }

    /** Returns the player's game as it ends. */
    public GameState last() {
        return track.end.game().state();
    }

    /** Pauses, and returns the round for a player to continue. If it is over, this steps back to before its end. */
    public Round takeOver() {
        pause();
        finishTick();
        for (long pieces = cursor.pieces(); pieces >= 0 && round().isOver(); pieces--) {
            seekPiece(pieces, 0);
            finishTick();
        }
        return round();
    }

    public Tags tags() {
        return tags;
    }

    public double speed() {
        return SPEEDS.get(speed);
    }

    public boolean isPlaying() {
        return stopwatch.isPresent();
    }

    private boolean isAtEnd() {
        return track.isEnd(cursor);
    }

    /** Returns how far it has come, from 0 to 1. */
    public double fraction() {
        return isAtEnd() ? 1 : (double) progress(cursor) / Math.max(1, progress(track.end));
    }

    /** Plays from here, or from the start if this is the end. */
    public void play(long now) {
        if (isAtEnd()) {
            moveTo(track.start);
        }
        TickRate rate = untimed ? PIECE_RATE : replay.setup().rules().timing().rate();
        stopwatch = Optional.of(new Stopwatch(rate, now, progress(cursor), speed()));
    }

    public void pause() {
        stopwatch = Optional.empty();
    }

    /** Goes one speed slower (-1) or faster (1). */
    public void changeSpeed(int direction, long now) {
        speed = Math.max(0, Math.min(SPEEDS.size() - 1, speed + direction));
        restartClock(now);
    }

    public void advance(long now) {
        if (stopwatch.isPresent()) {
            long target = stopwatch.get().tickAt(now);
            while (untimed ? !isAtEnd() && cursor.pieces() < target : track.isBefore(cursor, target)) {
                cursor = track.step(cursor, untimed ? Long.MAX_VALUE : target);
                observer.observe(Side.LEFT, cursor.game(), now);
            }
            opponentCursor = opponentTrack.map(opponent -> follow(opponent, now));
            stopwatch = stopwatch.filter(running -> !isAtEnd());
        }
    }

    /** Returns when the picture next changes, or {@link Long#MAX_VALUE}. */
    public long wake() {
        return stopwatch
                .map(running -> running.nanosAt(
                        untimed ? progress(cursor) + 1 : Math.min(round().nextChange(running), nextInput())))
                .orElse(Long.MAX_VALUE);
    }

    /** Goes to just after a number of pieces have locked. */
    public void seekPiece(long pieces, long now) {
        if (pieces > replay.landings().size()) {
            moveTo(track.end);
        } else {
            long tick =
                    pieces <= 0 ? 0 : replay.landings().get((int) pieces - 1).tick();
            moveTo(track.after(pieces, tick));
        }
        restartClock(now);
    }

    /** Goes to the piece that was in play at a fraction of the way through. */
    public void seekFraction(double fraction, long now) {
        long target = (long) (fraction * progress(track.end));
        long pieces = untimed
                ? target
                : replay.landings().stream()
                        .filter(landing -> landing.tick() <= target)
                        .count();
        seekPiece(fraction >= 1 ? Long.MAX_VALUE : pieces, now);
    }

    /** Pauses, and goes a number of frames forward or back. */
    public void stepFrames(int frames, long now) {
        pause();
        if (untimed) {
            seekPiece(progress(cursor) + frames, now);
        } else {
            long target = Math.max(
                    0,
                    progress(cursor)
                            + (long) frames * last().rules().timing().rate().frame());
            moveTo(track.at(target));
        }
    }

    /** Plays to the end of the tick, by when each side of a match has received all the garbage that the other sent. */
    private void finishTick() {
        if (opponentTrack.isPresent()) {
            moveTo(track.at(cursor.tick()));
        }
    }

    private void moveTo(ReplayCursor target) {
        cursor = target;
        opponentCursor = opponentTrack.map(opponent -> opponent.at(target.tick()));
    }

    /** Plays the opponent's game up to the player's time. */
    private ReplayCursor follow(ReplayTrack opponent, long now) {
        ReplayCursor behind = opponentCursor.orElseThrow();
        while (opponent.isBefore(behind, cursor.tick())) {
            behind = opponent.step(behind, cursor.tick());
            observer.observe(Side.RIGHT, behind.game(), now);
        }
        return behind;
    }

    private void restartClock(long now) {
        if (isPlaying() && !isAtEnd()) {
            play(now);
        }
    }

    private long progress(ReplayCursor at) {
        return untimed ? at.pieces() : at.tick();
    }

    private long nextInput() {
        long own = track.nextInput(cursor);
        return opponentTrack
                .map(opponent -> Math.min(own, opponent.nextInput(opponentCursor.orElseThrow())))
                .orElse(own);
    }
}
