package tetris.core.bot;

/**
 * A whole bot, for a {@link Driver} or a {@linkplain Autoplay#duel duel}: a {@link Difficulty}, or your own player and
 * pilot.
 */
public interface Contender {
    /** Returns the player, which chooses the placements. */
    Player player();

    /** Returns the pilot, which presses the keys. */
    Pilot pilot();

    /** Returns a contender in which a pilot presses the keys for a player. */
    static Contender of(Player player, Pilot pilot) {
        record Pair(Player player, Pilot pilot) implements Contender {}
        return new Pair(player, pilot);
    }
}
