package tetris.frontend.settings;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import tetris.core.Handling;

/** A value for every setting. Immutable. */
public final class Settings {
    /** Every setting at its default value. */
    public static final Settings DEFAULTS = new Settings(Map.of());

    private final Map<String, Object> changed;

    private Settings(Map<String, Object> changed) {
        this.changed = changed;
    }

    @SuppressWarnings("unchecked") // Only with() puts a value under a setting's key.
    public <T> T get(Setting<T> setting) {
        return (T) changed.getOrDefault(setting.key(), setting.defaultValue());
    }

    public <T> Settings with(Setting<T> setting, T value) {
        Map<String, Object> copy = new HashMap<>(changed);
        copy.put(setting.key(), value);
        return new Settings(copy);
    }

    /** Returns a setting's value as the file spells it. */
    public <T> String text(Setting<T> setting) {
        return setting.type().write(get(setting));
    }

    public Duration hardDropGuard(Profile profile) {
        return Duration.ofMillis(get(profile.handling(Setting.HARD_DROP_GUARD)));
    }

    public Handling handling(Profile profile) {
        int sdf = get(profile.handling(Setting.SDF));
        return Handling.DEFAULT
                .withDas(get(profile.handling(Setting.DAS)))
                .withArr(get(profile.handling(Setting.ARR)))
                .withSdf(sdf == ValueType.IntRange.INFINITE ? Handling.INSTANT : sdf)
                .withDasCut(get(profile.handling(Setting.DAS_CUT)))
                .withSwitchCancelsDas(get(profile.handling(Setting.SWITCH_CANCELS_DAS)))
                .withInitial(get(profile.handling(Setting.INITIAL)))
                .withEntryDelay(get(profile.handling(Setting.ENTRY_DELAY)));
    }
}
