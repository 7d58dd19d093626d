package tetris.frontend.screen;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tetris.core.text.Line;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.view.Hint;

/**
 * What a key means outside play. Screens act on these, and each ignores those that it has no use for. Actions that one
 * screen offers together need different buttons on a gamepad; see {@link PadHints}.
 */
public enum MenuAction {
    UP("Up", PadButton.UP),
    DOWN("Down", PadButton.DOWN),
    LEFT("Left", PadButton.LEFT),
    RIGHT("Right", PadButton.RIGHT),
    PAGE_UP("PageUp", PadButton.LB),
    PAGE_DOWN("PageDown", PadButton.RB),
    FIRST("Home", PadButton.LT),
    LAST("End", PadButton.RT),
    NEXT("Tab", PadButton.SELECT),
    CHOOSE("Enter", PadButton.A, PadButton.START),
    BACK("Esc", PadButton.B, PadButton.START),

    /** Leaves the screen: a game, a menu, or from the title the program. A row called Quit always does the same. */
    QUIT("Q"),

    ADD("A", PadButton.Y),
    CLEAR("C", PadButton.SELECT),

    /** Deletes a stored game, a typed text, or the player's own value for a setting. */
    DELETE("D Delete", PadButton.X),

    /** Answers yes at a prompt. */
    CONFIRM("Y"),

    BACKSPACE("Backspace"),
    PLAY_OR_PAUSE("Space P", PadButton.START),
    FRAME_BACK(",", PadButton.LT),
    FRAME_FORWARD(".", PadButton.RT),
    SKIP_BACK("[", PadButton.LB),
    SKIP_FORWARD("]", PadButton.RB),
    FASTER("+ =", PadButton.RT),
    SLOWER("-", PadButton.LT),
    REWIND("R"),
    TAKE_OVER("T", PadButton.X),
    REVIEW("V", PadButton.Y),
    SUMMARY("S", PadButton.Y),
    RESULTS("I", PadButton.START),
    RENAME("N", PadButton.LS),
    FILTER_MODE("M", PadButton.LT),
    FILTER_GAME("G", PadButton.RT),
    FILTER_RESULT("W", PadButton.RS),
    SEARCH("/"),
    FUMEN("F", PadButton.X);

    private static final Set<MenuAction> REPEATING = EnumSet.of(
            UP, DOWN, LEFT, RIGHT, PAGE_UP, PAGE_DOWN, BACKSPACE, FRAME_BACK, FRAME_FORWARD, SKIP_BACK, SKIP_FORWARD);

    /** The names of its keys, separated by spaces. Hints show the first. */
    private final String keyNames;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes it immutable.
    private final List<PadButton> buttons;

    MenuAction(String keyNames, PadButton... buttons) {
        this.keyNames = keyNames;
        this.buttons = List.of(buttons);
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

    /** Returns its buttons on a gamepad. The second is for screens on which the first plays a move. */
    List<PadButton> buttons() {
        return buttons;
    }

    /** Returns whether it acts again while its key is held. */
    boolean repeats() {
        return REPEATING.contains(this);
    }
}
