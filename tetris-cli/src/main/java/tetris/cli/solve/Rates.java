package tetris.cli.solve;

import tetris.core.solver.Coverage;

/** Shares of queues, spelt as solution-finder spells them. */
final class Rates {
    private Rates() {}

    /** Such as {@code success = 61.19% (514/840)}. */
    static String successLine(Coverage coverage) {
        return "success = " + withCount(coverage);
    }

    /** Such as {@code 61.19% (514/840)}. */
    static String withCount(Coverage coverage) {
        return percent(coverage.successes(), coverage.total()) + "% (" + coverage + ")";
    }

    /** Such as {@code 61.67 % [3108/5040]}. */
    static String ofCover(Coverage coverage) {
        return percent(coverage.successes(), coverage.total()) + " % [" + coverage + "]";
    }

    /** Such as {@code 61.19}, rounded half up. */
    static String percent(long successes, long total) {
        long hundredths = (20_000 * successes + total) / (2 * total);
        return hundredths / 100 + (hundredths % 100 < 10 ? ".0" : ".") + hundredths % 100;
    }
}
