package tetris.frontend.progress;

import java.util.Comparator;
import java.util.List;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.ScoreTable;

/**
 * The ranked games of one score table, in the order of play.
 *
 * @param latest the game that was played last, which names the table
 * @param series one for each measure that suits the mode; the first is the result that ranks the games
 */
public record History(GameRecord latest, int games, List<Series> series) {
    static History of(ScoreTable table) {
        List<GameRecord> games = table.games().stream()
                .sorted(Comparator.comparing(GameRecord::date).thenComparing(GameRecord::file))
                .toList();
        return new History(
                games.get(games.size() - 1),
                games.size(),
                Measure.of(table.category().mode()).stream()
                        .map(measure -> new Series(
                                measure, games.stream().map(measure::of).toList()))
                        .toList());
    }
}
