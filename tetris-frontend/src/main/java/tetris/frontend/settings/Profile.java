package tetris.frontend.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tetris.frontend.input.Key;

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
        return own;
    }
}
