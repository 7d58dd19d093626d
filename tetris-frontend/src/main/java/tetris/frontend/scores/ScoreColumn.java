package tetris.frontend.scores;

import java.util.List;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;

/** A column of a score table. */
enum ScoreColumn {
    PLACE("scores.place"),
    GRADE("panel.grade"),
    SCORE("panel.score"),
    TIME("panel.time"),
    /** How far a game is behind the table's best. */
    GAP("scores.gap"),
    LINES("panel.lines"),
    LEVEL("panel.level"),
    PIECES("panel.pieces"),
    PACE("panel.pace"),
    ATTACK("panel.attack"),
    ATTACK_RATE("panel.attack-rate"),
    DATE("column.date");

    private final String textKey;

    ScoreColumn(String textKey) {
        this.textKey = textKey;
    }

    /** Returns the columns that suit a table's mode and game. */
    static List<ScoreColumn> of(ScoreTable table) {
        boolean graded = !table.games().get(0).grade().isEmpty();
        return switch (table.category().mode()) {
            case SPRINT, DIG -> List.of(PLACE, TIME, GAP, PIECES, PACE, DATE);
            case ULTRA -> List.of(PLACE, SCORE, GAP, LINES, PIECES, PACE, DATE);
            case VERSUS -> List.of(PLACE, TIME, GAP, ATTACK_RATE, PACE, ATTACK, DATE);
            case MARATHON, PRACTICE ->
                graded
                        ? List.of(PLACE, GRADE, SCORE, GAP, LEVEL, TIME, DATE)
                        : List.of(PLACE, SCORE, GAP, LINES, LEVEL, TIME, DATE);
        };
    }

    String heading(Texts texts) {
        return texts.get(textKey);
    }

    /** Returns its cell for a place, counted from 0. */
    String cell(ScoreTable table, int place, Texts texts) {
        GameRecord game = table.games().get(place);
        return switch (this) {
            case PLACE -> Integer.toString(place + 1);
            case GRADE -> game.grade();
            case SCORE -> Long.toString(game.score());
            case TIME ->
                table.category().mode().ranksByTime() && !game.won()
                        ? texts.get("scores.lost")
                        : Numbers.millis(game.time());
            case GAP -> place == 0 ? "" : table.gap(game, table.games().get(0)).orElse("");
            case LINES -> Long.toString(game.lines());
            case LEVEL -> (hasSeveralStarts(table) ? game.startLevel() + " → " : "") + game.level();
            case PIECES -> Long.toString(game.pieces());
            case PACE -> Numbers.perSecond(game.pieces(), game.time());
            case ATTACK -> Long.toString(game.attack());
            case ATTACK_RATE -> Numbers.perMinute(game.attack(), game.time());
            case DATE -> Numbers.date(game.date());
        };
    }

    /** Games that began on different levels share a table, which then says where each began. */
    private static boolean hasSeveralStarts(ScoreTable table) {
        return table.games().stream()
                .anyMatch(game -> game.startLevel() != table.games().get(0).startLevel());
    }
}
