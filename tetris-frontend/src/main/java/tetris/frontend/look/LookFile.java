package tetris.frontend.look;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Function;
import tetris.core.text.Line;
import tetris.core.text.Names;
import tetris.frontend.input.Key;

/** Reads a look from its resource, over {@code defaults.properties}, which explains every key. */
final class LookFile {
    private final Properties file = new Properties();

    private LookFile() {}

    static Look read(String name) {
        LookFile look = new LookFile();
        look.load("defaults");
        look.load(name);
        return new Look(
                name, look.cells(), look.frame(), look.layout(), look.screens(), look.flair(), look.flag("ascii"));
    }

    private void load(String name) {
        try (Reader in = new InputStreamReader(
                Objects.requireNonNull(LookFile.class.getResourceAsStream(name + ".properties")),
                StandardCharsets.UTF_8)) {
            file.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Cells cells() {
        return new Cells(
                quoted("block"),
                quoted("ghost"),
                quoted("grid"),
                constant(Cells.Style.class, text("block.style")),
                List.copyOf(family("colours.level.", colours -> words(colours, Colour::parse))
                        .values()),
                words(text("colours.dealt"), Colour::parse),
                Colour.parse(text("colours.garbage")),
                false);
    }

    private Flair flair() {
        return new Flair(flag("effects"), flag("sounds"), words(text("colours.backdrop"), Colour::parse));
    }

    private Frame frame() {
        return new Frame(
                quoted("frame.corners"),
                quoted("frame.across"),
                quoted("frame.down"),
                Colour.parse(text("frame.colour")),
                constant(Frame.Style.class, text("frame.style")),
                Integer.parseInt(text("frame.peek")));
    }

    private Layout layout() {
        return new Layout(
                words(text("panels.left"), word -> constant(PanelKind.class, word)),
                words(text("panels.right"), word -> constant(PanelKind.class, word)),
                constant(Layout.Style.class, text("panels.style")),
                flag("title"),
                flag("score-in-edge"),
                flag("shows-keys"));
    }

    private Screens screens() {
        return new Screens(
                constant(Screens.Start.class, text("start")),
                family("keys.", keys -> words(keys, key -> Key.named(key).orElseThrow())),
                family("text.", key -> key),
                grids());
    }

    private Map<GridLayout.Kind, GridLayout> grids() {
        Map<GridLayout.Kind, GridLayout> grids = new EnumMap<>(GridLayout.Kind.class);
        for (GridLayout.Kind kind : GridLayout.Kind.values()) {
            Map<String, String> keys = family(Names.of(kind) + ".", value -> value);
            if (!keys.isEmpty()) {
                grids.put(kind, new GridLayoutParser(keys).parse());
            }
        }
        return Collections.unmodifiableMap(grids);
    }

    /** Returns the values whose keys have a prefix, in the order of the rest of their keys. */
    private <T> Map<String, T> family(String prefix, Function<String, T> parser) {
        Map<String, T> family = new TreeMap<>();
        for (String key : file.stringPropertyNames()) {
            if (key.startsWith(prefix)) {
                family.put(key.substring(prefix.length()), parser.apply(text(key)));
            }
        }
        return Collections.unmodifiableMap(family);
    }

    private String text(String key) {
        return Objects.requireNonNull(file.getProperty(key), key);
    }

    private String quoted(String key) {
        return unquote(text(key));
    }

    private boolean flag(String key) {
        return Names.yesOrNo(text(key)).orElseThrow();
    }

    private static String unquote(String text) {
        return text.substring(1, text.length() - 1);
    }

    private static <T> List<T> words(String text, Function<String, T> parser) {
        List<T> values = new ArrayList<>();
        for (String word : Line.words(text)) {
            values.add(parser.apply(word));
        }
        return List.copyOf(values);
    }

    private static <E extends Enum<E>> E constant(Class<E> type, String word) {
        return Names.constant(type, word).orElseThrow();
    }
}
