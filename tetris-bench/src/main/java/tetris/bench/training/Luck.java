package tetris.bench.training;

import tetris.core.bot.beam.SearchState;

/**
 * Takes the luck of the garbage out of a sample. It knows how much better or worse than predicted states of each height
 * have done under each amount. Subtracting that leaves the mean as it is, and makes the samples less noisy.
 */
final class Luck {
    private static final int HEIGHTS = 24;
    private static final int AMOUNTS = 16;

    /** How much of each running mean the latest error makes up. */
    private static final double RECENT_SHARE = 0.005;

    private final double[] byHeight = new double[HEIGHTS];
    private final double[][] byAmount = new double[HEIGHTS][AMOUNTS];

    /** Returns the part of a prediction's error that is due to the garbage that came between two states. */
    double of(SearchState before, SearchState after, double error) {
        int height = Math.min(threat(before), HEIGHTS - 1);
        int amount = Math.min(Math.max(0, threat(after) - threat(before)), AMOUNTS - 1);
        double luck = byAmount[height][amount];
        byHeight[height] += RECENT_SHARE * (error - byHeight[height]);
        byAmount[height][amount] += RECENT_SHARE * (error - byHeight[height] - luck);
        return luck;
    }

    private static int threat(SearchState state) {
        return state.position().board().height()
                + state.context().pending().waiting()
                + state.context().pending().risen();
    }
}
