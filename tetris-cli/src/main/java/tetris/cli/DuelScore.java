package tetris.cli;

/** The first player's wins, losses and draws, and what they tell of its strength. A draw counts as half a win. */
record DuelScore(int wins, int losses, int draws) {
    /** A normal variable is within this many standard deviations of its mean 95% of the time. */
    private static final double Z_95 = 1.959964;

    /** Wald's bound on the log-likelihood ratio, for a 5% chance of each kind of error. */
    static final double SPRT_BOUND = Math.log(0.95 / 0.05);

    int games() {
        return wins + losses + draws;
    }

    /** Returns the share of the points, from 0 to 1. */
    double share() {
        return (wins + draws / 2.0) / games();
    }

    /** Returns the lower end of the share's 95% Wilson interval. */
    double low() {
        double pull = Z_95 * Z_95 / games();
        double margin = Math.sqrt(pull * share() * (1 - share()) + pull * pull / 4);
        return share() == 0 ? 0 : (share() + pull / 2 - margin) / (1 + pull);
    }

    /** Returns the upper end of that interval. */
    double high() {
        return 1 - new DuelScore(/* wins= */ losses, /* losses= */ wins, draws).low();
    }

    /** Returns the Elo difference at which a share is expected. It is infinite for 0 and 1. */
    static double elo(double share) {
        return 400 * Math.log10(share / (1 - share));
    }

    /** Returns the log of how much likelier this score is at a difference of {@code elo1} than of {@code elo0}. */
    double logLikelihoodRatio(double elo0, double elo1) {
        return games()
                * (share() * Math.log(expected(elo1) / expected(elo0))
                        + (1 - share()) * Math.log(expected(-elo1) / expected(-elo0)));
    }

    private static double expected(double elo) {
        return 1 / (1 + Math.pow(10, -elo / 400));
    }
}
