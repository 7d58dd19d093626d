package tetris.core.rules;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * What the player can do.
 *
 * @param buttons those that act; the others are ignored
 * @param ghostBelow the level at which the ghost stops being shown: 0 for no ghost, {@link #ALWAYS} for all levels
 * @param shiftFirst whether a shift comes before a rotation in the same frame
 * @param autoShift how a held direction repeats (DAS)
 * @param softDrop what holding soft drop does
 * @param softDropLocks whether soft drop locks a piece that cannot fall
 */
public record Controls(
        Set<Button> buttons,
        int ghostBelow,
        boolean shiftFirst,
        AutoShift autoShift,
        SoftDrop softDrop,
        boolean softDropLocks) {
    /** The {@link #ghostBelow()} of a game that always shows the ghost. */
    public static final int ALWAYS = Integer.MAX_VALUE;

    /** Refuses a game with no buttons, and a negative level. */
    public Controls {
        RuleKey.BUTTONS.require(!buttons.isEmpty(), buttons);
        RuleKey.GHOST.require(ghostBelow >= 0, ghostBelow);
        buttons = ordered(Button.class, buttons);
    }

    /** Returns whether the game has a button. */
    public boolean has(Button button) {
        return buttons.contains(button);
    }

    /** Unlike {@link Set#copyOf}, this iterates the same way in every run. */
    static <E extends Enum<E>> Set<E> ordered(Class<E> type, Collection<E> constants) {
        Set<E> copy = EnumSet.noneOf(type);
        copy.addAll(constants);
        return Collections.unmodifiableSet(copy);
    }
}
