package tetris.core.rules;

import java.util.List;
import tetris.core.board.Shape;

/**
 * Refuses a table step that no game can reach. {@code entry.delay = 0:25f 700:16f} looks like a delay by level, but
 * that table goes by row, so its second step would silently never apply.
 */
final class TableLimits {
    /** The tables in {@code keys} go by {@code index}, which is never above {@code max}. */
    private record Limit(String index, int max, List<RuleKey> keys) {}

    private static final List<Limit> LIMITS = List.of(
            // A piece's anchor can be in an empty part of its box, above the highest row of the tallest field.
            new Limit(
                    "the row in which the piece locks",
                    RuleKey.HEIGHT.max + RuleKey.HIDDEN.max + Shape.MAX_SIZE - 1,
                    List.of(RuleKey.ENTRY_DELAY)),
            new Limit("the start level", Levels.MAX_START, List.of(RuleKey.FIRST_RISE)),
            new Limit(
                    "the rows that one piece clears",
                    Shape.MAX_SIZE,
                    List.of(
                            RuleKey.CLEAR_DELAY_BY_ROWS,
                            RuleKey.PLAIN_POINTS,
                            RuleKey.MINI_POINTS,
                            RuleKey.SPIN_POINTS,
                            RuleKey.PERFECT_POINTS,
                            RuleKey.PERFECT_BACK_TO_BACK_POINTS,
                            RuleKey.PLAIN_ATTACK,
                            RuleKey.MINI_ATTACK,
                            RuleKey.SPIN_ATTACK)));

    private TableLimits() {}

    /** Checks the tables that a file sets itself. They must already have been read without a mistake. */
    static void check(LayeredRuleFile file) {
        for (Limit limit : LIMITS) {
            limit.keys.stream().filter(file::sets).forEach(key -> check(file, key, limit));
        }
    }

    private static void check(LayeredRuleFile file, RuleKey key, Limit limit) {
        Table<String> table = file.read(key, text -> Values.table(text, value -> value));
        if (table.steps().stream().anyMatch(step -> step.from() > limit.max)) {
            String expected = "steps from 0 to " + limit.max + ", since this table goes by " + limit.index;
            throw file.locate(new BadRule(key.word, table, expected));
        }
    }
}
