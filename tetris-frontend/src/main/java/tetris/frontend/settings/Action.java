package tetris.frontend.settings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tetris.core.rules.Button;
import tetris.core.text.Names;

/** What a key can do during a game. */
public enum Action {
    LEFT(Button.LEFT, "Left"),
    RIGHT(Button.RIGHT, "Right"),
    SOFT(Button.SOFT_DROP, "Down"),
    HARD(Button.HARD_DROP, "Space"),
    CW(Button.CW, "Up X"),
    CCW(Button.CCW, "Z"),
    HALF_TURN(Button.HALF_TURN, "A"),
    HOLD(Button.HOLD, "C"),
    PAUSE("Esc P"),
    RESTART("R"),
    QUIT("Q"),
    UNDO("U"),
    REDO("Y"),
    HINT("H");

    @SuppressWarnings("ImmutableEnumChecker") // An Optional of a constant is immutable.
    private final Optional<Button> button;

    final String usualKeys;

    Action(Button button, String usualKeys) {
        this.button = Optional.of(button);
        this.usualKeys = usualKeys;
    }

    Action(String usualKeys) {
        this.button = Optional.empty();
        this.usualKeys = usualKeys;
    }

    /** Returns the action that presses a button. */
    public static Action of(Button button) {
        return Arrays.stream(values())
                .filter(action -> action.button.equals(Optional.of(button)))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the engine's button that it presses, if it is one. */
    public Optional<Button> button() {
        return button;
    }

    /** Returns its name in settings and looks. */
    public String word() {
        return Names.of(this);
    }

    /** Returns whether a player could not move or leave without it. */
    boolean isEssential() {
        return List.of(LEFT, RIGHT, CW, PAUSE).contains(this);
    }

    /** Returns the actions that a game with some buttons has, with or without the aids of practice. */
    public static List<Action> available(Set<Button> buttons, boolean practice) {
        List<Action> actions = new ArrayList<>();
        for (Action action : values()) {
            if (action.button.map(buttons::contains).orElse(practice || action.compareTo(QUIT) <= 0)) {
                actions.add(action);
            }
        }
        return actions;
    }
}
