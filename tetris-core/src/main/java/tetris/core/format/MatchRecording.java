package tetris.core.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Match.Side;
import tetris.core.Setup;

/**
 * A {@link Match} together with a {@link Recording} of each side. Like them it is immutable, so undoing is keeping an
 * old one.
 */
public final class MatchRecording {
    private final Match match;
    private final Recording left;
    private final Recording right;

    private MatchRecording(Match match, Recording left, Recording right) {
        this.match = match;
        this.left = left;
        this.right = right;
    }

    /**
     * Starts a match and its recording. The setups may differ in handling, level, board and goal.
     *
     * @throws IllegalArgumentException unless they {@linkplain Setup#canPlayAgainst agree} in the rest
     */
    public static MatchRecording start(Setup left, Setup right) {
        return of(Recording.start(left), Recording.start(right));
    }

    /**
     * Joins two recorded games, so that the match goes on from there. If one is behind in time, it first waits for the
     * other.
     *
     * @throws IllegalArgumentException unless their setups {@linkplain Setup#canPlayAgainst agree}
     */
    public static MatchRecording of(Recording left, Recording right) {
        Recording leftNow = left.waitUntil(right.state().tick());
        Recording rightNow = right.waitUntil(left.state().tick());
        return new MatchRecording(Match.of(leftNow.state(), rightNow.state()), leftNow, rightNow);
    }

    /**
     * Plays a match's replay to its end, so that the match goes on from there. The replay's own game is on the left.
     *
     * @throws IllegalArgumentException if the replay has no opponent
     * @throws Replay.Mismatch if it does not {@linkplain Replay#verify() verify}
     */
    public static MatchRecording resume(Replay replay) {
        if (replay.opponent().isEmpty()) {
            throw new IllegalArgumentException("replay: expected a match, but it has no opponent");
        }
        List<Recording> sides = Replaying.verify(replay);
        return of(sides.get(0), sides.get(1));
    }

    /** Steps the match as {@link Match#step} does, and records what each side was given. */
    public MatchRecording step(Side side, Input input) {
        Match next = match.step(side, input);
        return new MatchRecording(next, record(left, next.steps(Side.LEFT)), record(right, next.steps(Side.RIGHT)));
    }

    /** Returns the match now. Its {@link Match#steps} are each side's inputs and states in the last step. */
    public Match match() {
        return match;
    }

    /** Returns one side's game so far. */
    public Recording recording(Side side) {
        return switch (side) {
            case LEFT -> left;
            case RIGHT -> right;
        };
    }

    /** Returns the {@linkplain Match#winner() winner}: nobody during play, or after a draw. */
    public Optional<Side> winner() {
        return match.winner();
    }

    /** Returns whether either side's recording {@linkplain Recording#isFull() is full}. */
    public boolean isFull() {
        return left.isFull() || right.isFull();
    }

    /** Returns the match so far as a replay with the given tags. The right side is its {@link Replay#opponent()}. */
    public Replay replay(Map<String, String> tags) {
        return left.replay(tags).against(right.replay());
    }

    private static Recording record(Recording before, List<Match.Step> steps) {
        Recording recording = before;
        for (Match.Step step : steps) {
            recording = recording.record(step.input(), step.state());
        }
        return recording;
    }
}
