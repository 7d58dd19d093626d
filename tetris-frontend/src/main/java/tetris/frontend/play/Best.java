package tetris.frontend.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import tetris.core.Input;
import tetris.core.format.Replay;

/**
 * A personal best in a race.
 *
 * @param splits when it had cleared one row of its goal, two rows, and so on
 */
public record Best(List<Duration> splits) {
    public static Best of(Replay stored) {
        Replay replay = stored.viewable();
        List<Duration> splits = new ArrayList<>();
        Run run = Run.start(replay.setup());
        for (Input input : replay.inputs()) {
            run = run.step(input);
            while (splits.size() < run.stats().split().lines()) {
                splits.add(splitTime(run));
            }
        }
        return new Best(List.copyOf(splits));
    }

    /** Returns how much later than this best a game cleared as many rows; negative if it is ahead. */
    Duration lag(Run run) {
        int progress = Math.min(run.stats().split().lines(), splits.size());
        return progress == 0 ? Duration.ZERO : splitTime(run).minus(splits.get(progress - 1));
    }

    private static Duration splitTime(Run run) {
        return run.state().rules().timing().rate().duration(run.stats().split().tick());
    }
}
