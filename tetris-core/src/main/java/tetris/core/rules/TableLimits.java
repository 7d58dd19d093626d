package tetris.core.rules;

import java.util.List;
import tetris.core.board.Shape;

/**
 * Refuses a table step that no game can reach. {@code entry.delay = 0:25f 700:16f} looks like a delay by level, but that
 * table goes by row, so its second step would silently never apply.
 */
final class TableLimits {
    /** The tables in {@code keys} go by {@code index}, which is never above {@code max}. */
    private record Limit(String index, int max, List<Key> keys) {}

    private static final List<Limit> LIMITS = List.of(
            // A piece's anchor can be in an empty part of its box, above the highest row of the tallest field.
            new Limit(
                    "the row in which the piece locks",
                    Key.HEIGHT.most + Key.HIDDEN.most + Shape.MAX_SIZE - 1,
                    List.of(Key.ENTRY_DELAY)),
            new Limit("the start level", Levels.MAX_START, List.of(Key.FIRST_RISE)),
            new Limit(
                    "the rows that one piece clears",
                    Shape.MAX_SIZE,
                    List.of(
                            Key.PLAIN_POINTS,
                            Key.MINI_POINTS,
                            Key.SPIN_POINTS,
                            Key.PERFECT_POINTS,
                            Key.PERFECT_CHAIN_POINTS,
                            Key.PLAIN_ATTACK,
                            Key.MINI_ATTACK,
                            Key.SPIN_ATTACK)));

    private TableLimits() {}

    /** Checks the tables that a file sets itself. They must already have been read without a mistake. */
    static void check(RuleSheet sheet) {
        for (Limit limit : LIMITS) {
            limit.keys.stream().filter(sheet::sets).forEach(key -> check(sheet, key, limit));
        }
    }

    private static void check(RuleSheet sheet, Key key, Limit limit) {
        Table<String> table = sheet.read(key, text -> Values.table(text, value -> value));
        if (table.steps().stream().anyMatch(step -> step.from() > limit.max)) {
            String expected = "steps from 0 to " + limit.max + ", since this table goes by " + limit.index;
            throw sheet.locate(new BadRule(key.word, table, expected));
        }
    }
}
