package tetris.frontend.screen;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tetris.core.text.Line;
import tetris.frontend.input.Key;
import tetris.frontend.view.Hint;

/** What a key means outside play. Screens act on these, and each ignores those that it has no use for. */
public enum MenuAction {
    UP("Up"),
    DOWN("Down"),
    LEFT("Left"),
    RIGHT("Right"),
    PAGE_UP("PageUp"),
    PAGE_DOWN("PageDown"),
    FIRST("Home"),
    LAST("End"),
    NEXT("Tab"),
    CHOOSE("Enter"),
    BACK("Esc"),

    /** Leaves the screen: a game, a menu, or from the title the program. A row called Quit always does the same. */
    QUIT("Q"),

    ADD("A"),
    CLEAR("C"),

    /** Deletes a stored game, a typed text, or the player's own value for a setting. */
    DELETE("D Delete"),

    /** Answers yes at a prompt. */
    CONFIRM("Y"),

    BACKSPACE("Backspace"),
    PLAY_OR_PAUSE("Space P"),
    FRAME_BACK(","),
    FRAME_FORWARD("."),
    SKIP_BACK("["),
    SKIP_FORWARD("]"),
    FASTER("+ ="),
    SLOWER("-"),
    REWIND("R"),
    TAKE_OVER("T"),
    REVIEW("V"),
    SUMMARY("S"),
    RESULTS("I"),
    RENAME("N"),
    FILTER_MODE("M"),
    FILTER_GAME("G"),
    FILTER_RESULT("W"),
    SEARCH("/"),
    FUMEN("F");

    private static final Set<MenuAction> REPEATING = EnumSet.of(
            UP, DOWN, LEFT, RIGHT, PAGE_UP, PAGE_DOWN, BACKSPACE, FRAME_BACK, FRAME_FORWARD, SKIP_BACK, SKIP_FORWARD);

    /** The names of its keys, separated by spaces. Hints show the first. */
    private final String keyNames;

    MenuAction(String keyNames) {
        this.keyNames = keyNames;
    }

    public static Optional<MenuAction> of(Key key) {
        return Stream.of(values())
                .filter(action -> Line.words(action.keyNames).contains(key.name()))
                .findFirst();
    }

    /** Returns a hint that shows the keys of some actions. */
    public static Hint hint(String label, MenuAction... actions) {
        return new Hint(Stream.of(actions).map(MenuAction::key).toList(), label);
    }

    public Key key() {
        return new Key(Line.words(keyNames).get(0));
    }

    /** Returns whether it acts again while its key is held. */
    boolean repeats() {
        return REPEATING.contains(this);
    }
}
