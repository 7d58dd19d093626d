package tetris.frontend.settings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;

/**
 * Which key does what in one game. A key that the player chose comes first, then the look's own keys, then the usual
 * ones. No key is taken from an action that would then have none, and moving and pausing always have a key.
 */
public final class Keymap {
    private final Map<Key, Action> actions = new LinkedHashMap<>();
    private final List<Action> rescued = new ArrayList<>();
    private final Map<String, List<Key>> lookKeys;

    public Keymap(Settings settings, Look look, List<Action> available) {
        lookKeys = look.screens().keys();
        for (Action action : available) {
            Setting<List<Key>> setting = Setting.keys(action);
            for (Key key : settings.get(setting)) {
                if (!setting.defaultValue().contains(key)) {
                    actions.putIfAbsent(key, action);
                }
            }
        }
        for (Action action : available) {
            ownKeys(action).forEach(key -> actions.putIfAbsent(key, action));
        }
        for (Action action : available) {
            settings.get(Setting.keys(action)).forEach(key -> actions.putIfAbsent(key, action));
        }
        for (Action action : available) {
            for (Key key : settings.get(Setting.keys(action))) {
                Action holder = actions.getOrDefault(key, action);
                if (keys(action).isEmpty()
                        && ownKeys(holder).contains(key)
                        && keys(holder).size() > 1) {
                    actions.put(key, action);
                }
            }
        }
        rescue(available);
    }

    /** Gives essential actions that have no key their usual ones, again until none has lost its last to another. */
    private void rescue(List<Action> available) {
        for (int round = 0; round < available.size(); round++) {
            for (Action action : available) {
                if (action.isEssential() && !actions.containsValue(action)) {
                    Setting.keys(action).defaultValue().forEach(key -> actions.put(key, action));
                    rescued.add(action);
                }
            }
        }
    }

    public Optional<Action> action(Key key) {
        return Optional.ofNullable(actions.get(key));
    }

    /** Returns the keys that do something. */
    public List<Key> keys(Action action) {
        return actions.keySet().stream()
                .filter(key -> actions.get(key) == action)
                .toList();
    }

    /** Returns the keys to show for an action: the look's own where it has some that work. */
    public List<Key> shownKeys(Action action) {
        List<Key> own = keys(action).stream().filter(ownKeys(action)::contains).toList();
        return own.isEmpty() ? keys(action) : own;
    }

    /** Returns the essential actions that the settings left without a key, and that have their usual ones instead. */
    public List<Action> rescued() {
        return List.copyOf(rescued);
    }

    private List<Key> ownKeys(Action action) {
        return lookKeys.getOrDefault(action.word(), List.of());
    }
}
