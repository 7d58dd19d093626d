package tetris.frontend.settings;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import tetris.core.Handling;
import tetris.frontend.Participant;

/** A value for every setting. Immutable. */
public final class Settings {
    /** Every setting at its default value. */
    public static final Settings DEFAULTS = new Settings(Map.of());

    /** What comes before an outside bot's name in its key. */
    public static final String BOT_PREFIX = "bot.";

    /** The names that an outside bot can have, in the words of an error message. */
    public static final String BOT_NAMES =
            "1 to " + Participant.Human.MAX_NAME + " letters, digits, dots, dashes or underscores";

    private static final Pattern BOT_KEY =
            Pattern.compile(Pattern.quote(BOT_PREFIX) + "[\\p{L}\\p{N}._-]{1," + Participant.Human.MAX_NAME + "}");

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

    /** Returns the commands of the player's outside bots. The names are in order, and match in any letter case. */
    public Map<String, String> bots() {
        Map<String, String> bots = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        changed.forEach((key, command) -> {
            if (bot(key).isPresent() && !command.toString().isBlank()) {
                bots.put(key.substring(key.indexOf('.') + 1), command.toString());
            }
        });
        return bots;
    }

    /** Returns the setting for an outside bot's command, if a key has the form {@code bot.NAME}. */
    public static Optional<Setting<String>> bot(String key) {
        return BOT_KEY.matcher(key).matches()
                ? Optional.of(new Setting<>(key, "", new ValueType.Text()))
                : Optional.empty();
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
