package tetris.frontend.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import tetris.core.text.Line;
import tetris.core.text.Messages;
import tetris.core.text.Property;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.settings.ValueType;

/**
 * Settings in a file that a player can edit. A change rewrites only its own line, so comments survive, and so do the
 * changes of another running game. A file with a mistake gives what can be read of it, and is never written to.
 */
public final class SettingsFile {
    private static final Setting<Integer> VERSION = new Setting<>("version", 1, new ValueType.IntRange(1, 1, 1, ""));

    /** Each is a notice, and some other file under this name may be nothing but mistakes. */
    private static final int MOST_MISTAKES = 5;

    private final Path file;
    private final List<Setting<?>> settings = new ArrayList<>(List.of(VERSION));
    private final Consumer<Trouble> troubles;
    private final boolean disposable;

    /** Takes a file that the player writes too. */
    public SettingsFile(Path file, List<Setting<?>> settings, Consumer<Trouble> troubles) {
        this(file, settings, troubles, false);
    }

    private SettingsFile(Path file, List<Setting<?>> settings, Consumer<Trouble> troubles, boolean disposable) {
        this.disposable = disposable;
        this.file = file;
        this.settings.addAll(settings);
        this.troubles = troubles;
    }

    /** Returns a file in which the program alone remembers something. Its loss is no trouble, so it is just replaced. */
    public static SettingsFile memo(Path file, List<Setting<?>> settings) {
        return new SettingsFile(file, settings, unimportant -> {}, true);
    }

    public Settings load() {
        List<String> mistakes = new ArrayList<>();
        try {
            Settings loaded = parse(text(), mistakes);
            mistakes.forEach(mistake -> troubles.accept(new Trouble(Trouble.Kind.DAMAGED, file, mistake)));
            return loaded;
        } catch (IOException e) {
            troubles.accept(Trouble.damaged(file, e));
            return Settings.USUAL;
        }
    }

    /** Stores the values that some settings have. A failure is reported as a trouble. */
    public void save(Settings values, List<? extends Setting<?>> changed) {
        try {
            write(values, changed);
        } catch (IOException e) {
            troubles.accept(Trouble.unsaved(file, e));
        }
    }

    void write(Settings values, List<? extends Setting<?>> changed) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Path lock = file.resolveSibling("." + TextFiles.name(file) + ".lock");
        try (FileChannel turn = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            TextFiles.write(file, edited(disposable ? "" : text(), values, changed));
        }
    }

    private String text() throws IOException {
        return Files.exists(file) ? TextFiles.read(file, TextFiles.MAX_CONFIG_BYTES) : "";
    }

    private String edited(String text, Settings values, List<? extends Setting<?>> changed) throws IOException {
        List<String> mistakes = new ArrayList<>();
        parse(text, mistakes);
        if (!mistakes.isEmpty()) {
            throw new IOException(mistakes.get(0));
        }
        String whole = text.isBlank() ? template() : text;
        List<String> lines = new ArrayList<>(whole.lines().toList());
        for (Setting<?> setting : changed) {
            String edited = Property.write(setting.key(), values.text(setting)).strip();
            List<Line> old = Line.of(whole).stream()
                    .filter(line -> Property.read(List.of(line)).containsKey(setting.key()))
                    .toList();
            old.forEach(line -> lines.set(line.number() - 1, edited));
            if (old.isEmpty()) {
                lines.add(edited);
            }
        }
        String changedText = String.join(System.lineSeparator(), lines) + System.lineSeparator();
        if (changedText.getBytes(StandardCharsets.UTF_8).length > TextFiles.MAX_CONFIG_BYTES) {
            throw new IOException("it would pass the limit of " + TextFiles.MAX_CONFIG_BYTES + " bytes");
        }
        return changedText;
    }

    private String template() {
        StringBuilder text = new StringBuilder(Property.write(VERSION.key(), Settings.USUAL.text(VERSION)));
        String lastComment = "";
        for (Setting<?> setting : settings.subList(1, settings.size())) {
            String comment = "\n# " + setting.type().accepts() + "\n";
            text.append(comment.equals(lastComment) ? "" : comment)
                    .append(Property.write(setting.key(), Settings.USUAL.text(setting)));
            lastComment = comment;
        }
        return text.toString();
    }

    private Settings parse(String text, List<String> mistakes) {
        Settings values = Settings.USUAL;
        Map<String, Line> seen = new HashMap<>();
        for (Line line : Line.of(text)) {
            try {
                for (Property property : Property.read(List.of(line)).values()) {
                    // Refuses a second line that disagrees with the first.
                    Property.read(List.of(seen.computeIfAbsent(property.key(), first -> line), line));
                    values = with(values, setting(property), property);
                }
            } catch (IllegalArgumentException mistake) {
                if (mistakes.size() < MOST_MISTAKES) {
                    mistakes.add(TextFiles.cause(mistake));
                }
            }
        }
        return values;
    }

    private Setting<?> setting(Property property) {
        return settings.stream()
                .filter(setting -> setting.key().equals(property.key()))
                .findFirst()
                .orElseThrow(() -> property.line()
                        .mistake(Messages.unknown(
                                "key",
                                property.key(),
                                settings.stream().map(Setting::key).toList())));
    }

    private static <T> Settings with(Settings values, Setting<T> setting, Property property) {
        ValueType<T> type = setting.type();
        return values.with(setting, type.read(property.value()).orElseThrow(() -> property.refused(type.accepts())));
    }
}
