package tetris.frontend.view;

import java.util.List;

/**
 * A row of a menu.
 *
 * @param cells its label, and then its value or the other columns of its table
 */
public record Row(Kind kind, List<String> cells) {
    public enum Kind {
        /** Can be chosen. */
        ACTION,
        /** Has a value that steps left and right. */
        VALUE,
        /** Can be chosen, and needs attention. */
        WARNING,
        /** Starts a group, and cannot be chosen. */
        HEADING,
        /** Only informs. */
        TEXT
    }

    /** Returns whether the cursor can rest on it. */
    public boolean isSelectable() {
        return kind != Kind.HEADING && kind != Kind.TEXT;
    }
}
