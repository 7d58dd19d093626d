package tetris.frontend.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.core.rules.TickRate;

/** A replay being watched. It starts paused. Times are in nanoseconds. */
public final class Playback {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0);

    /** A game that a program played may take no time at all. It is shown at this many pieces a second. */
    private static final TickRate PIECE_RATE = new TickRate(3, true);

    private final Replay replay;
    private final boolean asPlayed;
    private final boolean timeless;
    private final Flourishes flourishes = new Flourishes();

    /** The player's game leads, and any opponent's follows it in time. */
    private final Track track;

    private final Optional<Track> rivalTrack;

    private Track.Head head;
    private Optional<Track.Head> rivalHead;
    private int speed = SPEEDS.indexOf(1.0);
    private Optional<Stopwatch> watch = Optional.empty();

    public Playback(Replay stored) {
        replay = stored.viewable();
        asPlayed = replay.equals(stored);
        track = new Track(replay);
        rivalTrack = replay.opponent().map(Track::new);
        head = track.start;
        rivalHead = rivalTrack.map(rival -> rival.start);
        timeless = last().time().toMillis() < last().pieces();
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
        return new Round(head.run(), rivalHead.map(Track.Head::run));
    }

    /** Returns the player's game as it ends. */
    public GameState last() {
        return track.end.run().state();
    }

    /** Pauses, and returns the replay up to here, or up to the last place before here that can be played on from. */
    public Replay takeOver() {
        pause();
        finishTick();
        for (long pieces = head.pieces(); pieces >= 0 && round().isOver(); pieces--) {
            seekPiece(pieces, 0);
            finishTick();
        }
        return round().replay(Map.of());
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
        return track.isEnd(head);
    }

    /** Returns how far it has come, from 0 to 1. */
    public double fraction() {
        return isAtEnd() ? 1 : (double) progress(head) / Math.max(1, progress(track.end));
    }

    /** Plays from here, or from the start if this is the end. */
    public void play(long now) {
        if (isAtEnd()) {
            moveTo(track.start);
        }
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
            while (timeless ? !isAtEnd() && head.pieces() < target : track.isBefore(head, target)) {
                head = track.step(head, timeless ? Long.MAX_VALUE : target);
                flourishes.observe(Side.LEFT, head.run(), now);
            }
            rivalHead = rivalTrack.map(rival -> follow(rival, now));
            watch = watch.filter(running -> !isAtEnd());
        }
    }

    /** Returns when the picture next changes, or {@link Long#MAX_VALUE}. */
    public long wake() {
        return watch.map(running -> running.nanosAt(
                        timeless ? progress(head) + 1 : Math.min(round().nextChange(running), nextInput())))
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
        carryOn(now);
    }

    /** Goes to the piece that was in play at a fraction of the way through. */
    public void seekFraction(double fraction, long now) {
        long target = (long) (fraction * progress(track.end));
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
            moveTo(track.at(target));
        }
    }

    /** Only at the end of a tick has each side of a match been given all that the other sent. */
    private void finishTick() {
        if (rivalTrack.isPresent()) {
            moveTo(track.at(head.tick()));
        }
    }

    private void moveTo(Track.Head place) {
        head = place;
        rivalHead = rivalTrack.map(rival -> rival.at(place.tick()));
    }

    /** Plays the opponent's game up to the player's time. */
    private Track.Head follow(Track rival, long now) {
        Track.Head place = rivalHead.orElseThrow();
        while (rival.isBefore(place, head.tick())) {
            place = rival.step(place, head.tick());
            flourishes.observe(Side.RIGHT, place.run(), now);
        }
        return place;
    }

    private void carryOn(long now) {
        if (isPlaying() && !isAtEnd()) {
            play(now);
        }
    }

    private long progress(Track.Head place) {
        return timeless ? place.pieces() : place.tick();
    }

    private long nextInput() {
        long own = track.nextInput(head);
        return rivalTrack
                .map(rival -> Math.min(own, rival.nextInput(rivalHead.orElseThrow())))
                .orElse(own);
    }
}
