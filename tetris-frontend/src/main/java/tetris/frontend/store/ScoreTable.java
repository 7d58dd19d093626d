package tetris.frontend.store;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tetris.core.bot.Difficulty;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;

/**
 * The ranked games of one contest.
 *
 * @param games best first; at least one
 */
public record ScoreTable(Played.Contest contest, List<Played> games) {
    /** Returns the tables that some games make, the one played last first. */
    public static List<ScoreTable> of(List<Played> games) {
        return games.stream().filter(Played::ranked).collect(Collectors.groupingBy(Played::contest)).entrySet().stream()
                .map(entry -> new ScoreTable(
                        entry.getKey(),
                        entry.getValue().stream().sorted(entry.getKey().order()).toList()))
                .sorted(Comparator.comparing(
                                (ScoreTable table) -> table.latest().date())
                        .reversed()
                        .thenComparing(table -> table.latest().file()))
                .toList();
    }

    /** Returns the game that was played last. */
    public Played latest() {
        return games.stream().max(Comparator.comparing(Played::date)).orElseThrow();
    }

    /** Returns the rules, by the name that they last had, and the mode. */
    public String title(Texts texts) {
        return title(texts, latest().rules(), contest.mode(), contest.goal(), contest.opponent());
    }

    /** Names a game that is yet to be played. */
    public static String title(Texts texts, Plan plan) {
        return title(
                texts,
                plan.setup().rules().name(),
                plan.mode(),
                Mode.lines(plan.setup().goal()),
                plan.opponent());
    }

    /** Names a game by its rules, its mode, and its goal in rows or its opponent. */
    public static String title(Texts texts, String rules, Mode mode, int goal, Optional<Difficulty> opponent) {
        String detail =
                opponent.map(level -> " " + texts.get("opponent", level)).orElse(goal == 0 ? "" : " " + goal);
        return texts.get("game", rules, texts.get("mode", mode) + detail);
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
        Played game = games.get(place);
        return cells(
                Integer.toString(place + 1),
                Long.toString(game.score()),
                contest.mode().ranksByTime() && !game.won() ? texts.get("scores.lost") : Numbers.millis(game.time()),
                Long.toString(game.lines()),
                game.grade().isEmpty() ? Integer.toString(game.level()) : game.grade(),
                Numbers.perSecond(game.pieces(), game.time()),
                Numbers.date(game.date()));
    }

    private List<String> cells(
            String place, String score, String time, String lines, String level, String pace, String date) {
        boolean race = contest.mode().ranksByTime();
        return List.of(place, race ? time : score, race ? score : time, lines, level, pace, date);
    }
}
