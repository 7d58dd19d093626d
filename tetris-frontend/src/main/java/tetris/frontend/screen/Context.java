package tetris.frontend.screen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tetris.core.rules.Rules;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.look.Look;
import tetris.frontend.pad.Gamepads;
import tetris.frontend.present.ClockFace;
import tetris.frontend.present.ViewOptions;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.store.Store;
import tetris.frontend.text.Language;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Sound;

/** What the screens share: the time, the stack, the settings and the files. */
public final class Context {
    public final World world;
    public final Store store;
    public final Notices notices = new Notices();
    public final Gamepads pads = new Gamepads();
    public final List<Sound> sounds = new ArrayList<>();

    /** Nanoseconds since the program opened. */
    public long now;

    /** Whether this keyboard reports key releases. In a terminal, this is known only once a key has been pressed. */
    public boolean releasesReported;

    public Optional<String> clipboard = Optional.empty();

    private final Deque<Screen> stack = new ArrayDeque<>();
    private final Map<String, Look> looks = new HashMap<>();
    private final Map<Language, Texts> bundles = new EnumMap<>(Language.class);
    private final Function<Context, Screen> titleMenu;
    private Settings settings;
    private Language language;

    Context(World world, Launch launch, Function<Context, Screen> titleMenu) {
        this.titleMenu = titleMenu;
        this.world = world;
        store = new Store(world.home(), world.disk(), world.thinker());
        releasesReported = world.device() == Device.WINDOW;
        Settings loaded = store.loadSettings();
        settings = loaded.with(Setting.LOOK, launch.look().orElse(loaded.get(Setting.LOOK)))
                .with(Setting.LANGUAGE, launch.language().map(Language::tag).orElse(loaded.get(Setting.LANGUAGE)));
        language = chosenLanguage();
    }

    public Settings settings() {
        return settings;
    }

    /** Changes a setting, now and in the file. */
    public <T> void set(Setting<T> setting, T value) {
        settings = settings.with(setting, value);
        language = chosenLanguage();
        looks.clear();
        store.save(settings, setting);
    }

    /** Returns the look that some rules are played in: the one in the settings or, if that is {@code auto}, their own. */
    public Look look(Rules rules) {
        return look(rules.look());
    }

    /** An unknown name gives the default look. */
    Look look(String asked) {
        String name = settings.get(Setting.LOOK).equals(Setting.AUTO) ? asked : settings.get(Setting.LOOK);
        return looks.computeIfAbsent(Look.NAMES.contains(name) ? name : Look.NAMES.get(0), this::customised);
    }

    private Look customised(String name) {
        Look look = Look.named(name).with(settings.get(Setting.BLOCKS)).with(settings.get(Setting.PALETTE));
        return settings.get(Setting.EFFECTS) ? look : look.withoutEffects();
    }

    public Texts texts() {
        return bundles.computeIfAbsent(language, Texts::of);
    }

    public Texts texts(Look look) {
        return texts().reworded(look.screens().texts());
    }

    public ViewOptions viewOptions(Look look) {
        boolean window = world.device() == Device.WINDOW;
        return new ViewOptions(look, texts(look), settings, window ? ClockFace.TENTHS : ClockFace.SECONDS, window);
    }

    public Optional<Screen> top() {
        return Optional.ofNullable(stack.peek());
    }

    public boolean isTop(Screen screen) {
        return screen.equals(stack.peek());
    }

    /** Returns the screens from the bottom up. */
    Iterable<Screen> screens() {
        return stack::descendingIterator;
    }

    public void open(Screen screen) {
        stack.push(screen);
        screen.show();
    }

    /** Closes the top screen. */
    public void back() {
        drop(1);
        refresh();
    }

    /** Shows the top screen afresh, as if it had just come to the top. */
    public void refresh() {
        top().ifPresent(Screen::show);
    }

    /** Puts a screen in the place of the top few. */
    public void replace(int count, Screen screen) {
        drop(count);
        open(screen);
    }

    public void toTitle() {
        replace(stack.size(), titleMenu.apply(this));
    }

    /** Returns whether the title menu lies just under the top few screens. */
    public boolean isTitleUnder(int count) {
        return stack.stream().skip(count).limit(1).anyMatch(Screen::isTitle);
    }

    public void quit() {
        drop(stack.size());
    }

    /** Takes screens off without showing the one beneath. */
    public void drop(int count) {
        for (int i = 0; i < count; i++) {
            stack.pop().leave();
        }
    }

    private Language chosenLanguage() {
        return Language.of(settings.get(Setting.LANGUAGE)).orElse(world.language());
    }
}
