package tetris.frontend.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;

/** Whose name, keys and handling a seat uses. */
public enum Profile {
    /** A person with the keyboard to themselves. */
    SOLO(""),

    /**
     * The left of two people at one keyboard: the same name and handling as {@link #SOLO}, with keys on the left half.
     */
    PLAYER_1("player1."),

    /** The right of the two: a name and handling of their own, with keys on the right half. */
    PLAYER_2("player2.");

    private final String prefix;

    Profile(String prefix) {
        this.prefix = prefix;
    }

    /** Returns the profiles of two people at one keyboard, from the left. */
    public static List<Profile> sharing() {
        return List.of(PLAYER_1, PLAYER_2);
    }

    public Setting<String> nameSetting() {
        return Setting.NAME.withPrefix(this == SOLO ? PLAYER_1.prefix : prefix);
    }

    /** Returns this profile's version of one of the {@link Setting#HANDLING} settings. */
    public <T> Setting<T> handling(Setting<T> setting) {
        return this == PLAYER_2 ? setting.withPrefix(prefix) : setting;
    }

    /** Returns the actions that it has keys for. Two people at one keyboard have only the moves. */
    public List<Action> actions() {
        return Stream.of(Action.values())
                .filter(action -> this == SOLO || action.button().isPresent())
                .toList();
    }

    /** Returns the setting for the keys of one of its {@link #actions}. */
    public Setting<List<Key>> keys(Action action) {
        ValueType.Keys type = new ValueType.Keys();
        return new Setting<>(
                prefix + "keys." + action.word(),
                type.read(action.defaultKeys(this)).orElseThrow(),
                type);
    }

    /** Returns the actions that it has a gamepad's buttons for. Pause has {@link Keymap#PAUSE_BUTTON}. */
    public List<Action> padActions() {
        return actions().stream().filter(action -> action != Action.PAUSE).toList();
    }

    /** Returns the setting for the buttons of one of its {@link #padActions}. As with handling, only player 2's differs. */
    public Setting<List<PadButton>> buttons(Action action) {
        return handling(new Setting<>("pad." + action.word(), action.defaultButtons(), new ValueType.Buttons()));
    }

    /** Returns the settings that are this profile's alone. */
    List<Setting<?>> ownSettings() {
        List<Setting<?>> own = new ArrayList<>();
        if (this != SOLO) {
            own.add(nameSetting());
        }
        if (this == PLAYER_2) {
            Setting.HANDLING.forEach(setting -> own.add(handling(setting)));
        }
        actions().forEach(action -> own.add(keys(action)));
        if (this != PLAYER_1) {
            padActions().forEach(action -> own.add(buttons(action)));
        }
        return own;
    }
}
