package tetris.frontend.settings;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadStyle;
import tetris.frontend.look.Look;

/**
 * Which key does what in one game. A key that the player chose comes first, then the look's own keys, then the default
 * ones. A look never takes away an action's only key, and moving and pausing always have a key. If the keyboard can
 * send none of an action's keys, its default keys are used. A gamepad's buttons are the same in every look.
 */
public final class Keymap {
    /** It cannot be bound to anything else, so that somebody who has only a gamepad can always leave a game. */
    public static final PadButton PAUSE_BUTTON = PadButton.START;

    /** Unicode's arrows, shapes and emoji start here. No layout has a key for the symbols from here on. */
    private static final int FIRST_PICTOGRAPH = '←';

    private final Map<Key, Action> actions = new LinkedHashMap<>();
    private final Map<PadButton, Action> buttons = new EnumMap<>(PadButton.class);
    private final List<Action> rescued = new ArrayList<>();
    private final Settings settings;
    private final Profile profile;
    private final Map<String, List<Key>> lookKeys;
    private final boolean releasesReported;

    public Keymap(Settings settings, Profile profile, Look look, List<Action> available, boolean releasesReported) {
        this.settings = settings;
        this.releasesReported = releasesReported;
        this.profile = profile;
        // A look's keys are laid out for one person.
        lookKeys = profile == Profile.SOLO ? look.screens().keys() : Map.of();
        for (Action action : available) {
            chosenKeys(action).forEach(key -> actions.putIfAbsent(key, action));
        }
        for (Action action : available) {
            keysOfLook(action).forEach(key -> actions.putIfAbsent(key, action));
        }
        for (Action action : available) {
            configuredKeys(action).forEach(key -> actions.putIfAbsent(key, action));
        }
        // An action whose only key the look took gets it back, if the look's action has another.
        for (Action action : available) {
            for (Key key : configuredKeys(action)) {
                Action holder = actions.getOrDefault(key, action);
                if (keys(action).isEmpty()
                        && keysOfLook(holder).contains(key)
                        && keys(holder).size() > 1) {
                    actions.put(key, action);
                }
            }
        }
        rescue(available);
        bindButtons(available);
    }

    /** A button that the player chose for an action wins over another action's default. */
    private void bindButtons(List<Action> available) {
        for (Action action : available) {
            Setting<List<PadButton>> setting = profile.buttons(action);
            for (PadButton button : action == Action.PAUSE ? List.of(PAUSE_BUTTON) : settings.get(setting)) {
                if (!buttons.containsKey(button) || !setting.defaultValue().contains(button)) {
                    buttons.put(button, action);
                }
            }
        }
    }

    /**
     * Returns whether a keyboard can send a key. One that reports no releases never sends Shift, Ctrl or Alt alone, and
     * none has a key for a Chinese character or a pictograph.
     */
    public static boolean canSend(Key key, boolean releasesReported) {
        int character = key.name().codePointAt(0);
        boolean pictograph = character >= FIRST_PICTOGRAPH && !Character.isLetterOrDigit(character);
        return key.isModifier() ? releasesReported : !pictograph && !Character.isIdeographic(character);
    }

    /**
     * Gives each essential action that has no key its default ones. That can leave another action without a key, so it
     * is repeated.
     */
    private void rescue(List<Action> available) {
        for (int round = 0; round < available.size(); round++) {
            for (Action action : available) {
                if (action.isEssential() && keys(action).isEmpty()) {
                    profile.keys(action).defaultValue().forEach(key -> actions.put(key, action));
                    rescued.add(action);
                }
            }
        }
    }

    public Optional<Action> action(Key key) {
        return Optional.ofNullable(actions.get(key)).or(() -> PadButton.of(key).map(buttons::get));
    }

    /** Returns the keys that work for an action on this keyboard. */
    public List<Key> keys(Action action) {
        return actions.keySet().stream()
                .filter(key -> actions.get(key) == action && canSend(key, releasesReported))
                .toList();
    }

    /** Returns the keys to show for an action: a gamepad's buttons if one is given, or the look's own keys if they work. */
    public List<Key> shownKeys(Action action, Optional<PadStyle> pad) {
        if (pad.isPresent()) {
            return buttons.keySet().stream()
                    .filter(button -> buttons.get(button) == action)
                    .map(button -> button.key(pad.get()))
                    .toList();
        }
        List<Key> own =
                keys(action).stream().filter(keysOfLook(action)::contains).toList();
        return own.isEmpty() ? keys(action) : own;
    }

    /** Returns the essential actions that the settings left without a key, and that have their default ones instead. */
    public List<Action> rescued() {
        return List.copyOf(rescued);
    }

    /** Returns the keys that the player chose for an action, but that another action has. */
    public List<Key> overridden(Action action) {
        return chosenKeys(action).stream()
                .filter(key -> actions.get(key) != action)
                .toList();
    }

    /** Returns an action's keys in the settings that are not its default ones. */
    private List<Key> chosenKeys(Action action) {
        Setting<List<Key>> setting = profile.keys(action);
        return settings.get(setting).stream()
                .filter(key -> !setting.defaultValue().contains(key))
                .toList();
    }

    /** Returns an action's keys in the settings, or its default ones if the keyboard can send none of those. */
    private List<Key> configuredKeys(Action action) {
        Setting<List<Key>> setting = profile.keys(action);
        List<Key> keys = settings.get(setting);
        return keys.isEmpty() || keys.stream().anyMatch(key -> canSend(key, releasesReported))
                ? keys
                : setting.defaultValue();
    }

    private List<Key> keysOfLook(Action action) {
        return lookKeys.getOrDefault(action.word(), List.of());
    }
}
