package tetris.bench.training;

/** What a network is trained on. */
enum Game {
    /** Attack with no garbage, in which a new network lives long enough to discover long combos. */
    SOLO(0.93, 12, 0.5),
    /** Attack and survival, under random garbage. */
    VERSUS(0.9, 30, 0.2),
    /** Digs of random depth. */
    DIG(0.85, 40, 0);

    /** How much the rewards of each search count beside those of the one before. */
    final double discount;

    /** The mean length of an episode that does not end by itself. */
    final int searchesPerEpisode;

    /** The share of the episodes that start with a well for a long combo. */
    final double wellShare;

    Game(double discount, int searchesPerEpisode, double wellShare) {
        this.discount = discount;
        this.searchesPerEpisode = searchesPerEpisode;
        this.wellShare = wellShare;
    }
}
