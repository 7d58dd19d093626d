package tetris.frontend.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.text.Line;
import tetris.core.text.Messages;
import tetris.core.text.Property;
import tetris.frontend.files.EncodedText;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.FileWrites;
import tetris.frontend.files.TextFiles;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.settings.ValueType;

/**
 * Settings in a file that a player can edit. A line with a mistake is reported and skipped. A change rewrites only its
 * own line and keeps every other byte, so comments, unknown lines and the changes of another running game survive.
 */
public final class SettingsFile {
    private static final Setting<Integer> VERSION = new Setting<>("version", 1, new ValueType.IntRange(1, 1, 1, ""));

    /** Each mistake is shown as a notice, and a file that is not settings at all has one on every line. */
    private static final int MAX_MISTAKES = 5;

    /** A comment after a number or a word. Keys and free text cannot have one, since {@code #} may be their value. */
    private static final Pattern TRAILING_COMMENT = Pattern.compile("(?<=[^\\s=:])\\s*+(#|//).*");

    /** Matches where a line starts, after any of the three kinds of line end. */
    private static final Pattern LINE_START = Pattern.compile("(?<=\n)|(?<=\r)(?!\n)");

    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    private final Path file;
    private final List<Setting<?>> settings = new ArrayList<>(List.of(VERSION));
    private final Consumer<FileProblem> problems;
    private final boolean disposable;

    /** Opens a file that the player may also edit. */
    public SettingsFile(Path file, List<Setting<?>> settings, Consumer<FileProblem> problems) {
        this(file, settings, problems, false);
    }

    private SettingsFile(Path file, List<Setting<?>> settings, Consumer<FileProblem> problems, boolean disposable) {
        this.disposable = disposable;
        this.file = file;
        this.settings.addAll(settings);
        this.problems = problems;
    }

    /**
     * Opens a file that only the program writes, such as that of the window's size. It is replaced whole, and its failures
     * are not reported.
     */
    public static SettingsFile memo(Path file, List<Setting<?>> settings) {
        return new SettingsFile(file, settings, unimportant -> {}, true);
    }

    public Settings load() {
        List<String> mistakes = new ArrayList<>();
        try {
            Settings loaded = parse(readableLines(mistakes), mistakes);
            mistakes.forEach(mistake -> problems.accept(new FileProblem(FileProblem.Kind.DAMAGED, file, mistake)));
            return loaded;
        } catch (IOException e) {
            problems.accept(FileProblem.damaged(file, e));
            return Settings.DEFAULTS;
        }
    }

    /** A line that is not UTF-8 is a mistake like any other, so that one comment does not cost all the settings. */
    private List<Line> readableLines(List<String> mistakes) throws IOException {
        try {
            return Line.of(read().text());
        } catch (EncodedText.PartlyReadable partly) {
            mistakes.add(partly.atLine());
            return Line.stream(partly.text)
                    .filter(line -> line.text().indexOf(EncodedText.UNREADABLE) < 0)
                    .toList();
        }
    }

    /** Stores the values of the changed settings. A failure is reported as a problem. */
    public void save(Settings values, List<? extends Setting<?>> changed) {
        try {
            write(values, changed);
        } catch (IOException e) {
            problems.accept(FileProblem.unsaved(file, e));
        }
    }

    void write(Settings values, List<? extends Setting<?>> changed) throws IOException {
        WriteLock.holding(file, () -> {
            EncodedText old = disposable ? EncodedText.EMPTY : read();
            checkVersion(old.text());
            String text = Line.of(old.text()).isEmpty() ? appended(old.text(), template()) : old.text();
            for (Setting<?> setting : changed) {
                text = edited(text, setting, values.text(setting));
            }
            byte[] bytes = text.getBytes(old.charset());
            if (bytes.length > TextFiles.MAX_CONFIG_BYTES) {
                throw new IOException("it would pass the limit of " + TextFiles.MAX_CONFIG_BYTES + " bytes");
            }
            FileWrites.write(file, bytes, FileWrites.folder(file));
        });
    }

    private EncodedText read() throws IOException {
        if (!Files.exists(file)) {
            return EncodedText.EMPTY;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return EncodedText.read(in, TextFiles.MAX_CONFIG_BYTES);
        }
    }

    /** A later format may give a key another meaning, so a value written here could be misread there. */
    private static void checkVersion(String text) throws IOException {
        ValueType<Integer> later = new ValueType.IntRange(VERSION.defaultValue() + 1, Integer.MAX_VALUE, 1, "");
        for (Property version : linesOf(VERSION, text)) {
            if (later.read(value(VERSION, version)).isPresent()) {
                throw new IOException("it belongs to a later version of the game; upgrade, or move the file away");
            }
        }
    }

    /** Rewrites the lines that give a setting, or adds one if there is none. */
    private static String edited(String text, Setting<?> setting, String value) {
        String edited = Property.write(setting.key(), value).strip();
        List<Property> old = linesOf(setting, text);
        String[] lines = LINE_START.split(text);
        for (Property property : old) {
            Line line = property.line();
            String whole = lines[line.number() - 1];
            lines[line.number() - 1] =
                    whole.substring(0, whole.indexOf(line.text().charAt(0)))
                            + edited
                            + trailingComment(setting, line.text())
                            + lineEnd(whole).orElse("");
        }
        return old.isEmpty() ? appended(text, edited + "\n") : String.join("", lines);
    }

    /** Adds lines to a text, with the kind of line end that it already has. */
    private static String appended(String text, String lines) {
        boolean lastLineIsOpen = !Line.of(text).isEmpty() && !text.endsWith("\n") && !text.endsWith("\r");
        String added = lastLineIsOpen ? "\n" + lines : lines;
        return text + added.replace("\n", lineEnd(text).orElse(System.lineSeparator()));
    }

    private static Optional<String> lineEnd(String text) {
        return LINE_END.matcher(text).results().findFirst().map(MatchResult::group);
    }

    private static List<Property> linesOf(Setting<?> setting, String text) {
        List<Property> found = new ArrayList<>();
        for (Line line : Line.of(text)) {
            try {
                Optional.ofNullable(Property.read(List.of(line)).get(setting.key()))
                        .ifPresent(found::add);
            } catch (IllegalArgumentException malformed) {
                // Loading reports the line, and it stays as it is.
            }
        }
        return found;
    }

    private static String trailingComment(Setting<?> setting, String text) {
        Matcher comment = TRAILING_COMMENT.matcher(text);
        return setting.type().isOneWord() && comment.find() ? comment.group() : "";
    }

    /** Returns a property's value without the comment after it, and a word or a number also without quotes. */
    private static String value(Setting<?> setting, Property property) {
        return setting.type().isOneWord()
                ? TRAILING_COMMENT.matcher(property.value()).replaceFirst("").replaceAll("^[\"'“‘]|[\"'”’]$", "")
                : property.value();
    }

    private String template() {
        StringBuilder text = new StringBuilder(Property.write(VERSION.key(), Settings.DEFAULTS.text(VERSION)));
        String lastComment = "";
        for (Setting<?> setting : settings.subList(1, settings.size())) {
            String comment = "\n# " + setting.type().accepts() + "\n";
            text.append(comment.equals(lastComment) ? "" : comment)
                    .append(Property.write(setting.key(), Settings.DEFAULTS.text(setting)));
            lastComment = comment;
        }
        return text.toString();
    }

    private Settings parse(List<Line> lines, List<String> mistakes) {
        Settings values = Settings.DEFAULTS;
        Map<String, Line> seen = new HashMap<>();
        for (Line line : lines) {
            try {
                for (Property property : Property.read(List.of(line)).values()) {
                    // Refuses a second line that disagrees with the first.
                    Property.read(List.of(seen.computeIfAbsent(property.key(), first -> line), line));
                    values = with(values, setting(property), property);
                }
            } catch (IllegalArgumentException mistake) {
                if (mistakes.size() < MAX_MISTAKES) {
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
                .or(() -> Settings.bot(property.key()))
                .orElseThrow(() -> property.line().mistake(unknown(property.key())));
    }

    private String unknown(String key) {
        return key.startsWith(Settings.BOT_PREFIX)
                ? Messages.refusal("bot's name", key.substring(Settings.BOT_PREFIX.length()), Settings.BOT_NAMES)
                : Messages.unknown(
                        "key", key, settings.stream().map(Setting::key).toList());
    }

    private static <T> Settings with(Settings values, Setting<T> setting, Property property) {
        ValueType<T> type = setting.type();
        return values.with(
                setting, type.read(value(setting, property)).orElseThrow(() -> property.refused(type.accepts())));
    }
}
