package tetris.frontend.settings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tetris.core.Setup;
import tetris.core.rules.AutoShift;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;
import tetris.core.text.Names;
import tetris.frontend.input.PadButton;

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
    WALL_LEFT(Button.LEFT, "Home", "", ""),
    WALL_RIGHT(Button.RIGHT, "End", "", ""),
    SONIC(Button.SOFT_DROP, "PageDown", "", ""),
    PAUSE("Esc P"),
    RESTART("R"),
    QUIT("Q"),
    UNDO("U"),
    REDO("Y"),
    EDIT("E"),
    HINT("H"),
    PERFECT_CLEAR("F");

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

    /** Returns whether it takes the piece as far as it can go at once: to the wall, or to the floor without locking. */
    public boolean slides() {
        return this == WALL_LEFT || this == WALL_RIGHT || this == SONIC;
    }

    /** Returns the engine's button, if it is a move and not a command such as pause. */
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

    /** Returns its default buttons on a gamepad. The pause menu has the commands that get none. */
    List<PadButton> defaultButtons() {
        return switch (this) {
            case LEFT -> List.of(PadButton.LEFT);
            case RIGHT -> List.of(PadButton.RIGHT);
            case SOFT -> List.of(PadButton.DOWN);
            case HARD -> List.of(PadButton.UP);
            case CW -> List.of(PadButton.A);
            case CCW -> List.of(PadButton.B);
            case HALF_TURN -> List.of(PadButton.Y);
            case HOLD -> List.of(PadButton.LB, PadButton.RB);
            case RESTART -> List.of(PadButton.SELECT);
            case UNDO -> List.of(PadButton.LT);
            case REDO -> List.of(PadButton.RT);
            case HINT -> List.of(PadButton.X);
            case PERFECT_CLEAR -> List.of(PadButton.RS);
            case WALL_LEFT, WALL_RIGHT, SONIC, PAUSE, QUIT, EDIT -> List.of();
        };
    }

    /** Returns the moves that a game has. Rules with handling of their own, such as the NES's, allow no slides. */
    public static List<Action> moves(Setup setup) {
        Controls controls = setup.controls();
        return Arrays.stream(values())
                .filter(action -> action.button.filter(controls::has).isPresent())
                .filter(action -> !action.slides() || controls.autoShift() instanceof AutoShift.Player)
                .toList();
    }

    /** Returns whether a player could not move or leave without it. */
    boolean isEssential() {
        return List.of(LEFT, RIGHT, CW, PAUSE).contains(this);
    }

    /** Returns the given moves, then pause, restart and quit, and in practice also its aids, such as undo and hints. */
    public static List<Action> available(List<Action> moves, boolean practice) {
        List<Action> actions = new ArrayList<>(moves);
        actions.addAll(List.of(PAUSE, RESTART, QUIT));
        actions.addAll(practice ? List.of(UNDO, REDO, EDIT, HINT, PERFECT_CLEAR) : List.of());
        return actions;
    }
}
