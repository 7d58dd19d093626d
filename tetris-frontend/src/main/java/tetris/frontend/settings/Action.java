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
    // A move's default keys: for one person, and then for the left and the right of two at one keyboard.
    LEFT(Button.LEFT, "Left", "A", "Left"),
    RIGHT(Button.RIGHT, "Right", "D", "Right"),
    SOFT(Button.SOFT_DROP, "Down", "S", "Down"),
    HARD(Button.HARD_DROP, "Space", "Space", "Enter"),
    CW(Button.CW, "Up X", "W", "Up"),
    CCW(Button.CCW, "Z", "F", "L"),
    HALF_TURN(Button.HALF_TURN, "A", "G", "K"),
    HOLD(Button.HOLD, "C", "C", "M"),
    PAUSE("Esc P"),
    RESTART("R"),
    QUIT("Q"),
    UNDO("U"),
    REDO("Y"),
    HINT("H");

    @SuppressWarnings("ImmutableEnumChecker") // An Optional of a constant is immutable.
    private final Optional<Button> button;

    private final String soloKeys;
    private final String player1Keys;
    private final String player2Keys;

    Action(Button button, String soloKeys, String player1Keys, String player2Keys) {
        this.button = Optional.of(button);
        this.soloKeys = soloKeys;
        this.player1Keys = player1Keys;
        this.player2Keys = player2Keys;
    }

    Action(String soloKeys) {
        this.button = Optional.empty();
        this.soloKeys = soloKeys;
        this.player1Keys = "";
        this.player2Keys = "";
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

    /** Returns its default keys, as the settings file spells them. */
    String defaultKeys(Profile profile) {
        return switch (profile) {
            case SOLO -> soloKeys;
            case PLAYER_1 -> player1Keys;
            case PLAYER_2 -> player2Keys;
        };
    }

    /** Returns the actions that press some buttons. */
    public static List<Action> moves(Set<Button> buttons) {
        return Arrays.stream(values())
                .filter(action -> action.button.filter(buttons::contains).isPresent())
                .toList();
    }

    /** Returns whether a player could not move or leave without it. */
    boolean isEssential() {
        return List.of(LEFT, RIGHT, CW, PAUSE).contains(this);
    }

    /** Returns the actions that a game with some buttons has, with or without the aids of practice. */
    public static List<Action> available(Set<Button> buttons, boolean practice) {
        List<Action> actions = new ArrayList<>(moves(buttons));
        actions.addAll(List.of(PAUSE, RESTART, QUIT));
        actions.addAll(practice ? List.of(UNDO, REDO, HINT) : List.of());
        return actions;
    }
}
