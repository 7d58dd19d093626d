package tetris.frontend.scores;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;

/**
 * The ranked games of one category.
 *
 * @param games best first; at least one
 */
public record ScoreTable(ScoreCategory category, List<GameRecord> games) {
    /**
     * A game's place in its table.
     *
     * @param place from 1
     */
    public record Standing(ScoreTable table, int place) {
        /** Returns how many games the table has. */
        public int games() {
            return table.games.size();
        }

        /** Returns how many of the table's games were won. */
        public long wins() {
            return table.games.stream().filter(GameRecord::won).count();
        }

        /**
         * Returns whether it is a new personal best: first in the table, and either a finished race or a score above 0.
         */
        public boolean isRecord() {
            GameRecord best = table.games.get(0);
            return place == 1 && (table.category.mode().ranksByTime() ? best.won() : best.score() > 0);
        }

        /** Returns its {@linkplain ScoreTable#gap gap} to the best of the other games, if there is one. */
        public Optional<String> gap() {
            return games() == 1
                    ? Optional.empty()
                    : table.gap(table.games.get(place - 1), table.games.get(place == 1 ? 1 : 0));
        }
    }

    /** Returns the tables that some games make, the most recently played first. */
    public static List<ScoreTable> of(List<GameRecord> games) {
        return games.stream()
                .filter(GameRecord::ranked)
                .collect(Collectors.groupingBy(GameRecord::category))
                .entrySet()
                .stream()
                .map(entry -> new ScoreTable(
                        entry.getKey(),
                        entry.getValue().stream().sorted(entry.getKey().order()).toList()))
                .sorted(Comparator.comparing(
                                (ScoreTable table) -> table.latest().date())
                        .reversed()
                        .thenComparing(table -> table.latest().file()))
                .toList();
    }

    /** Returns the standing of the game with the given file name, if that game is ranked. */
    public static Optional<Standing> standing(List<GameRecord> games, String file) {
        for (ScoreTable table : of(games)) {
            int index = table.games.stream().map(GameRecord::file).toList().indexOf(file);
            if (index >= 0) {
                return Optional.of(new Standing(table, index + 1));
            }
        }
        return Optional.empty();
    }

    /** Returns the game that was played last. */
    public GameRecord latest() {
        return games.stream().max(Comparator.comparing(GameRecord::date)).orElseThrow();
    }

    /** Returns the table's heading: the mode, and the name that the rules had in its latest game. */
    public String title(Texts texts) {
        return GameTitle.of(texts, latest());
    }

    /** Returns the headings of the columns that {@link #row} fills. */
    public List<String> columns(Texts texts) {
        return ScoreColumn.of(this).stream()
                .map(column -> column.heading(texts))
                .toList();
    }

    /** Returns the cells for a place, counted from 0. */
    public List<String> row(int place, Texts texts) {
        return ScoreColumn.of(this).stream()
                .map(column -> column.cell(this, place, texts))
                .toList();
    }

    /**
     * Returns the signed difference between two games, in points or seconds. There is none if either is an unfinished
     * race, or if only one has the top grade.
     */
    Optional<String> gap(GameRecord game, GameRecord other) {
        boolean race = category.mode().ranksByTime();
        if (!race && !game.topGrade() && !other.topGrade()) {
            return Optional.of(Numbers.signed(Long.toString(game.score() - other.score())));
        }
        long millis = game.time().minus(other.time()).toMillis();
        return Optional.of(Numbers.signed(Numbers.ratio((double) millis, 1000, 3)))
                .filter(gap -> race ? game.won() && other.won() : game.topGrade() && other.topGrade());
    }
}
