package tetris.frontend.store;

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

        /** Returns whether it heads the table with a result worth the name: a finished race, or any points. */
        public boolean isRecord() {
            GameRecord best = table.games.get(0);
            return place == 1 && (table.category.mode().ranksByTime() ? best.won() : best.score() > 0);
        }
    }

    /** Returns the tables that some games make, the one played last first. */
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

    /** Returns the place among some games of the one with a file name, if it is ranked. */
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

    /** Returns the rules, by the name that they last had, and the mode. */
    public String title(Texts texts) {
        return GameTitle.of(texts, latest());
    }

    /** Returns the headings of the columns that {@link #row} fills. */
    public List<String> columns(Texts texts) {
        return cells(
                "#",
                texts.get("panel.score"),
                texts.get("panel.time"),
                texts.get("panel.lines"),
                texts.get(games.get(0).grade().isEmpty() ? "panel.level" : "panel.grade"),
                texts.get("panel.pace"),
                texts.get("column.date"));
    }

    /** Returns the cells for a place, counted from 0. */
    public List<String> row(int place, Texts texts) {
        GameRecord game = games.get(place);
        return cells(
                Integer.toString(place + 1),
                Long.toString(game.score()),
                category.mode().ranksByTime() && !game.won() ? texts.get("scores.lost") : Numbers.millis(game.time()),
                Long.toString(game.lines()),
                game.grade().isEmpty() ? Integer.toString(game.level()) : game.grade(),
                Numbers.perSecond(game.pieces(), game.time()),
                Numbers.date(game.date()));
    }

    private List<String> cells(
            String place, String score, String time, String lines, String level, String pace, String date) {
        boolean race = category.mode().ranksByTime();
        return List.of(place, race ? time : score, race ? score : time, lines, level, pace, date);
    }
}
