package tetris.core.bot;

/** One side of a {@linkplain Autoplay#duel duel}: a {@link Difficulty}, or a player of your own with a pilot. */
public interface Contender {
    /** Returns what chooses its placements. */
    Player player();

    /** Returns what presses its keys. */
    Pilot pilot();

    /** Returns a contender in which a pilot presses the keys for a player. */
    static Contender of(Player player, Pilot pilot) {
        record Pair(Player player, Pilot pilot) implements Contender {}
        return new Pair(player, pilot);
    }
}
