package tetris.core.rules;

import tetris.core.board.Shape;
import tetris.core.text.Names;

/**
 * Where and how a piece spawns.
 *
 * @param across how its column is chosen
 * @param column the anchor's column for {@link Across#AT} and {@link Across#ANY_FROM}; otherwise 0
 * @param row how far the anchor is above the top visible row; negative is below it
 * @param fall whether it falls as it spawns
 * @param initialActions whether a rotation or hold that is pressed beforehand acts as it spawns (IRS and IHS)
 * @param releaseCancels whether releasing the button before the spawn takes that back, as in TGM; a tap still counts
 * @param clutch whether a piece that is blocked right after a clear spawns as much higher as it needs to fit
 */
public record Entry(
        Across across, int column, int row, Fall fall, boolean initialActions, boolean releaseCancels, boolean clutch) {
    /** How a piece's column is chosen. */
    public enum Across {
        /** Its box is centred, or half a cell to the left. */
        CENTRE,
        /** Its box is centred, or half a cell to the right. */
        CENTRE_RIGHT,
        /** In one column. */
        AT,
        /** At random, from one column to the right wall. */
        ANY_FROM;

        boolean hasColumn() {
            return this == AT || this == ANY_FROM;
        }
    }

    /** Whether a piece falls as it spawns. */
    public enum Fall {
        /** It stays. */
        NONE,
        /** It drops one row if there is room, as in modern games. */
        ONE_ROW,
        /** Gravity acts on it for one tick, as in TGM, where a piece at 20G spawns on the stack. */
        GRAVITY
    }

    /** Refuses a column or row that no field has. */
    public Entry {
        RuleKey.COLUMN.require(across.hasColumn() ? column >= 0 && column <= RuleKey.MAX_NUMBER : column == 0, column);
        RuleKey.ROW.require(row >= -RuleKey.MAX_NUMBER && row <= RuleKey.MAX_NUMBER, row);
    }

    /** Returns the leftmost x at which a shape's anchor can spawn. */
    public int x(Field field, Shape shape) {
        int spare = field.width() - shape.boxWidth();
        return switch (across) {
            case CENTRE -> spare / 2 - shape.boxLeft();
            case CENTRE_RIGHT -> (spare + 1) / 2 - shape.boxLeft();
            case AT, ANY_FROM -> column;
        };
    }

    /** Returns how many columns, from {@link #x} rightward, a shape can spawn in. */
    public int columns(Field field, Shape shape) {
        return across == Across.ANY_FROM ? field.width() - shape.width() - shape.left() - column + 1 : 1;
    }

    /** Returns the y at which anchors spawn. */
    public int y(Field field) {
        return field.height() - 1 + row;
    }

    void check(Field field, Shape shape) {
        int left = x(field, shape) + shape.left();
        int bottom = y(field) + shape.bottom();
        RuleKey.COLUMN.require(left >= 0 && left + shape.width() <= field.width(), columnText());
        RuleKey.ROW.require(bottom >= 0 && bottom + shape.height() <= field.ceiling(), row);
    }

    String columnText() {
        return across == Across.AT ? "" + column : Names.of(across) + (across.hasColumn() ? " " + column : "");
    }
}
