package tetris.frontend.scores;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The finished games, as they were at one moment.
 *
 * @param games newest first
 * @param names what the player has called some of them, by the names of their files
 * @param tables the score tables that they make, the most recently played first
 */
public record Listing(List<GameRecord> games, Map<String, String> names, List<ScoreTable> tables) {
    /** No games. */
    public static final Listing EMPTY = new Listing(List.of(), Map.of(), List.of());

    /** Returns the name that the player gave a game, or an empty string. */
    public String name(GameRecord game) {
        return names.getOrDefault(game.file(), "");
    }

    /** Returns the personal best of a category. Where the fastest game is the best, only a win counts. */
    public Optional<GameRecord> best(ScoreCategory category) {
        return tables.stream()
                .filter(table -> table.category().equals(category))
                .map(table -> table.games().get(0))
                .filter(game -> game.won() || !category.mode().ranksByTime())
                .findFirst();
    }
}
