package tetris.frontend.tetrio;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import tetris.core.rules.Button;

/**
 * What we need of a {@code .ttrm} or {@code .ttr} file.
 *
 * @param date when it was played; the epoch if the file does not say
 * @param rounds each with one game for each player. A solo game is one round with one player
 */
record TetrioFile(Instant date, List<List<Game>> rounds) {
    /**
     * One player's game.
     *
     * @param alive whether the player outlasted the others
     * @param frames its length, at 60 frames a second
     * @param options as text. Those of the handling are called {@code handling.das} and so on
     * @param totals by their names in {@link Total}
     */
    record Game(
            String player,
            boolean alive,
            int frames,
            Map<String, String> options,
            List<Event> events,
            Map<String, String> totals) {}

    /** Something that happened to a game from outside. */
    sealed interface Event {
        int frame();
    }

    /**
     * A key went down or up.
     *
     * @param subframe the part of the frame that had passed, from 0 to 1
     * @param hoisted whether it was held since before the game began, so that its DAS is charged
     */
    record Key(int frame, double subframe, Button button, boolean down, boolean hoisted) implements Event {}

    /**
     * An opponent's attack arrived.
     *
     * @param id its number among the opponent's attacks
     * @param acknowledged the number of the last of our attacks that the opponent had seen when sending it
     */
    record Arrival(int frame, int id, int acknowledged, int rows) implements Event {}

    /** The server confirmed an attack, which starts its wait. */
    record Confirmation(int frame, int id) implements Event {}
}
