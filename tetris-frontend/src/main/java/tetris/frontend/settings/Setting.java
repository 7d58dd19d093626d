package tetris.frontend.settings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tetris.core.Handling;
import tetris.core.text.Names;
import tetris.frontend.Participant;
import tetris.frontend.look.BlockStyle;
import tetris.frontend.look.Look;
import tetris.frontend.look.Palette;
import tetris.frontend.text.Language;

/**
 * One thing that a player can set. Its screen, its line in the file and its validation all follow from its declaration
 * here, with the texts {@code setting.KEY} and {@code help.KEY}.
 */
public record Setting<T>(String key, T defaultValue, ValueType<T> type) {
    /** The value that leaves the look to the game's rules, or the language to the system. */
    public static final String AUTO = "auto";

    public static final Setting<Integer> DAS = millis("das", Handling.DEFAULT.das(), 5);
    public static final Setting<Integer> ARR = millis("arr", Handling.DEFAULT.arr(), 1);
    public static final Setting<Integer> SDF = new Setting<>(
            "sdf", Handling.DEFAULT.sdf(), new ValueType.IntRange(1, Handling.MAX_SDF, 5, "x", "instant"));
    public static final Setting<Integer> DAS_CUT = millis("das-cut", Handling.DEFAULT.dasCut(), 5);
    public static final Setting<Boolean> SWITCH_CANCELS_DAS = flag("switch-cancels-das", false);
    public static final Setting<Handling.Initial> INITIAL = choice("initial", Handling.Initial.PRESSED);
    public static final Setting<Integer> ENTRY_DELAY = millis("entry-delay", Handling.DEFAULT.entryDelay(), 10);

    public static final Setting<Integer> HARD_DROP_GUARD = millis("hard-drop-guard", 100, 10);

    public static final Setting<Integer> COUNTDOWN =
            new Setting<>("countdown", 1500, new ValueType.IntRange(0, 2700, 300, "ms"));
    public static final Setting<Boolean> GHOST = flag("ghost", true);
    public static final Setting<Boolean> GRID = flag("grid", true);
    public static final Setting<Boolean> LEGEND = flag("legend", true);
    public static final Setting<Integer> PREVIEWS = new Setting<>("previews", 5, new ValueType.IntRange(0, 12, 1, ""));
    public static final Setting<Boolean> FINESSE_TRAINING = flag("finesse-training", false);

    public static final Setting<String> LOOK = orAuto("look", Look.NAMES.stream());
    public static final Setting<BlockStyle> BLOCKS = choice("blocks", BlockStyle.BEVELLED);
    public static final Setting<Palette> PALETTE = choice("palette", Palette.STANDARD);
    public static final Setting<Boolean> EFFECTS = flag("effects", true);
    public static final Setting<Integer> VOLUME = new Setting<>("volume", 60, new ValueType.IntRange(0, 100, 10, "%"));
    public static final Setting<String> LANGUAGE =
            orAuto("language", Arrays.stream(Language.values()).map(Language::tag));

    public static final Setting<Integer> DEAD_ZONE =
            new Setting<>("pad.dead-zone", 40, new ValueType.IntRange(10, 80, 5, "%"));
    public static final Setting<Boolean> DIAGONAL_GUARD = flag("pad.diagonal-guard", true);
    public static final Setting<Boolean> SWAP_PADS = flag("pad.swap", false);

    /** Each {@link Profile} has its own version of this. */
    static final Setting<String> NAME = new Setting<>("name", "", new ValueType.Name(Participant.Human.MAX_NAME));

    public static final List<Setting<?>> HANDLING =
            List.of(DAS, ARR, SDF, DAS_CUT, SWITCH_CANCELS_DAS, INITIAL, ENTRY_DELAY, HARD_DROP_GUARD);
    public static final List<Setting<?>> PLAY = List.of(COUNTDOWN, GHOST, GRID, LEGEND, PREVIEWS, FINESSE_TRAINING);
    public static final List<Setting<?>> DISPLAY = List.of(LOOK, BLOCKS, PALETTE, EFFECTS, VOLUME, LANGUAGE);

    /** Returns every setting of the settings file, in its order. */
    public static List<Setting<?>> all() {
        List<Setting<?>> all = new ArrayList<>(HANDLING);
        all.addAll(PLAY);
        all.addAll(DISPLAY);
        all.addAll(List.of(DEAD_ZONE, DIAGONAL_GUARD, SWAP_PADS));
        for (Profile profile : Profile.values()) {
            all.addAll(profile.ownSettings());
        }
        return all;
    }

    /** Returns the last part of its key, which names its texts: {@code das} for {@code player2.das} too. */
    public String textKey() {
        return key.substring(key.lastIndexOf('.') + 1);
    }

    Setting<T> withPrefix(String prefix) {
        return new Setting<>(prefix + key, defaultValue, type);
    }

    public static Setting<Boolean> flag(String key, boolean defaultValue) {
        return new Setting<>(key, defaultValue, new ValueType.Choice<>(List.of(true, false), on -> on ? "on" : "off"));
    }

    public static <E extends Enum<E>> Setting<E> choice(String key, E defaultValue) {
        return new Setting<>(
                key,
                defaultValue,
                new ValueType.Choice<>(List.of(defaultValue.getDeclaringClass().getEnumConstants()), Names::of));
    }

    private static Setting<Integer> millis(String key, int defaultValue, int stride) {
        return new Setting<>(key, defaultValue, new ValueType.IntRange(0, Handling.MAX_MILLIS, stride, "ms"));
    }

    private static Setting<String> orAuto(String key, Stream<String> words) {
        return new Setting<>(
                key,
                AUTO,
                new ValueType.Choice<>(Stream.concat(Stream.of(AUTO), words).toList(), word -> word));
    }
}
