package tetris.frontend.view;

import java.util.List;
import java.util.Optional;
import tetris.frontend.look.Look;

/**
 * A row of a menu.
 *
 * @param cells its label, and then its value or the other columns of its table
 * @param detail more that a frontend may show; the cells are enough to use the menu
 */
public record Row(Kind kind, List<String> cells, Optional<Detail> detail) {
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

    /** What makes a row more than a line of text. A frontend may ignore any kind, and later versions may add more. */
    public sealed interface Detail {}

    /**
     * A large row that leads to a game. Its cells are a name, what is played and, if there is one, the personal best.
     *
     * @param key the digit that chooses it, or nothing
     * @param about a line about it
     * @param icon has at least one tile, and the first gives the row its colour
     */
    public record Banner(String key, String about, Picture icon) implements Detail {}

    /**
     * All the values of a row, to be shown side by side. A click on one steps by its distance from the chosen one.
     *
     * @param chosen the index of the row's value
     * @param caption a line about that value, or nothing
     */
    public record Options(List<Option> all, int chosen, String caption) implements Detail {}

    /**
     * One of a row's values.
     *
     * @param note a few characters to go under the label, such as a personal best, or nothing
     */
    public record Option(String label, String note, Optional<Thumbnail> thumbnail) {
        /** Makes an option that is only a label. */
        public Option(String label) {
            this(label, "", Optional.empty());
        }
    }

    /** A small picture of a game's field, and the look that the game is played in. */
    public record Thumbnail(Picture field, Look look) {}

    /** Marks a row whose second cell says how a game ended. The tone gives that cell's colour. */
    public record Verdict(Tone tone) implements Detail {}

    /** Marks the row that a menu exists for, such as the one that starts the game. */
    public record Primary() implements Detail {}

    /** Makes a row that is only text. */
    public Row(Kind kind, List<String> cells) {
        this(kind, cells, Optional.empty());
    }

    /** Returns its detail, if that is of some kind. */
    public <T extends Detail> Optional<T> detail(Class<T> type) {
        return detail.filter(type::isInstance).map(type::cast);
    }

    /** Returns whether the cursor can rest on it. */
    public boolean isSelectable() {
        return kind != Kind.HEADING && kind != Kind.TEXT;
    }
}
