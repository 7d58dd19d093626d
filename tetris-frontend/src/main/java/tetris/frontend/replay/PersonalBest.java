package tetris.frontend.replay;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import tetris.core.Input;
import tetris.core.format.Replay;
import tetris.frontend.session.TrackedGame;

/**
 * The best game of a score table.
 *
 * @param score its points
 * @param splits when it had cleared one row of its goal, two rows, and so on; none unless it is a race
 */
public record PersonalBest(long score, List<Duration> splits) {
    /** Plays a race again, to find its splits. */
    public static PersonalBest of(Replay stored) {
        Replay replay = stored.viewable();
        List<Duration> splits = new ArrayList<>();
        TrackedGame game = TrackedGame.start(replay.setup());
        for (Input input : replay.inputs()) {
            game = game.step(input);
            while (splits.size() < game.stats().split().lines()) {
                splits.add(splitTime(game));
            }
        }
        return new PersonalBest(game.state().score(), List.copyOf(splits));
    }

    /** Returns how far a game is behind this best at its latest split; negative if it is ahead. */
    public Duration lag(TrackedGame game) {
        int progress = Math.min(game.stats().split().lines(), splits.size());
        return progress == 0 ? Duration.ZERO : splitTime(game).minus(splits.get(progress - 1));
    }

    private static Duration splitTime(TrackedGame game) {
        return game.state()
                .rules()
                .timing()
                .rate()
                .duration(game.stats().split().tick());
    }
}
