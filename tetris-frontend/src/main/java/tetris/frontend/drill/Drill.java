package tetris.frontend.drill;

import java.util.Optional;
import tetris.frontend.text.Texts;

/** Something to practise over and over. It deals one {@link Attempt} after another. */
public interface Drill {
    /** Returns the name under which its results are stored, and which {@code --drill} takes. */
    String name();

    /** Returns its name as a player sees it. */
    String title(Texts texts);

    /** Returns a line about it, which may be empty. */
    String about(Texts texts);

    /**
     * Returns the next try, or nothing if the drill has no more.
     *
     * @param results the player's so far
     */
    Optional<Attempt> deal(long seed, DrillResults results);

    /**
     * Returns whether dealing may be slow. The next try is then dealt on another thread while the one before it is being
     * played, and so without that one's result.
     */
    default boolean dealsAhead() {
        return false;
    }

    /** Returns what the player is told once it has no more tries. */
    default String noneLeft(Texts texts) {
        return texts.get("drill.none-left");
    }

    /** Returns the file that describes it, unless its tries are generated. */
    default Optional<DrillFile> asFile() {
        return Optional.empty();
    }
}
