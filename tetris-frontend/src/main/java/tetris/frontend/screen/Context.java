package tetris.frontend.screen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.look.Look;
import tetris.frontend.play.Dress;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.store.Store;
import tetris.frontend.text.Language;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Sound;

/** What the screens share: the time, the stack, the settings and the files. */
final class Context {
    final World world;
    final Store store;
    final Notices notices = new Notices();
    final List<Sound> sounds = new ArrayList<>();

    /** Nanoseconds since the program opened. */
    long now;

    /** Whether the last key came with word that its release will follow. */
    boolean releasesReported;

    Optional<String> clipboard = Optional.empty();

    private final Deque<Screen> stack = new ArrayDeque<>();
    private final Map<String, Look> looks = new HashMap<>();
    private final Map<Language, Texts> bundles = new EnumMap<>(Language.class);
    private Settings settings;
    private Language language;

    Context(World world, Launch launch) {
        this.world = world;
        store = new Store(world.home(), world.disk());
        releasesReported = world.device() == Device.WINDOW;
        Settings loaded = store.loadSettings();
        settings = loaded.with(Setting.LOOK, launch.look().orElse(loaded.get(Setting.LOOK)))
                .with(Setting.LANGUAGE, launch.language().map(Language::tag).orElse(loaded.get(Setting.LANGUAGE)));
        language = chosenLanguage();
    }

    Settings settings() {
        return settings;
    }

    /** Changes a setting, now and in the file. */
    <T> void set(Setting<T> setting, T value) {
        settings = settings.with(setting, value);
        language = chosenLanguage();
        looks.clear();
        store.save(settings, setting);
    }

    /** Returns the look that the player chose, or else the one that a game asks for if there is such a look. */
    Look look(String asked) {
        String name = settings.get(Setting.LOOK).equals(Setting.AUTO) ? asked : settings.get(Setting.LOOK);
        return looks.computeIfAbsent(
                Look.NAMES.contains(name) ? name : Look.NAMES.get(0),
                known -> Look.named(known).with(settings.get(Setting.PALETTE)));
    }

    Texts texts() {
        return bundles.computeIfAbsent(language, Texts::of);
    }

    Texts texts(Look look) {
        return texts().reworded(look.screens().texts());
    }

    Dress dress(Look look) {
        boolean window = world.device() == Device.WINDOW;
        return new Dress(look, texts(look), settings, window, window);
    }

    Optional<Screen> top() {
        return Optional.ofNullable(stack.peek());
    }

    void open(Screen screen) {
        stack.push(screen);
        screen.show();
    }

    /** Closes the top screen. */
    void back() {
        drop(1);
        top().ifPresent(Screen::show);
    }

    /** Puts a screen in the place of the top few. */
    void replace(int count, Screen screen) {
        drop(count);
        open(screen);
    }

    void toTitle() {
        replace(stack.size(), new TitleMenu(this));
    }

    void quit() {
        drop(stack.size());
    }

    /** Takes screens off without showing the one beneath. */
    void drop(int count) {
        for (int i = 0; i < count; i++) {
            stack.pop().leave();
        }
    }

    private Language chosenLanguage() {
        return Language.of(settings.get(Setting.LANGUAGE)).orElse(world.language());
    }
}
