package tetris.frontend.drill;

import java.util.List;

/**
 * Drills that share a row of the menu, such as an opener and its mirror.
 *
 * @param title in the player's language, as are the variants' labels
 */
public record DrillFamily(Group group, String title, List<Variant> variants) {
    /** The headings that drills are listed under, in order. */
    public enum Group {
        OPENERS,
        PERFECT_CLEARS,
        SPINS,
        FINESSE,
        YOURS
    }

    /** One of the drills. A family's only drill has an empty label. */
    public record Variant(String label, Drill drill) {}

    /** Returns a family of one. */
    public static DrillFamily of(Group group, String title, Drill drill) {
        return new DrillFamily(group, title, List.of(new Variant("", drill)));
    }
}
