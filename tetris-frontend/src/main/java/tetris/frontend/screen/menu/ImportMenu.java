package tetris.frontend.screen.menu;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tetris.core.text.SafeText;
import tetris.frontend.files.TextFiles;
import tetris.frontend.input.Gesture;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.Pending;
import tetris.frontend.screen.TextField;
import tetris.frontend.screen.game.ReplayScreen;
import tetris.frontend.store.ImportedFiles;
import tetris.frontend.tetrio.TetrioImport;
import tetris.frontend.text.Numbers;
import tetris.frontend.view.Row;

/** Imports TETR.IO's files, and lists what came of it: the rounds to watch, and those left out with their causes. */
public final class ImportMenu extends Menu {
    private final Pending<List<ImportedFiles.Report>> importing = new Pending<>();
    private List<ImportedFiles.Report> reports = List.of();

    private ImportMenu(Context context) {
        super(context);
    }

    /** Imports files that were dropped on the window, on top of whatever screen was shown. */
    public static void open(Context context, List<Path> files) {
        if (context.top().orElseThrow() instanceof ImportMenu shown) {
            shown.start(files);
        } else {
            ImportMenu menu = new ImportMenu(context);
            context.open(menu);
            menu.start(files);
        }
    }

    /** Asks which file to import, starting from some text. */
    static void ask(Context context, String initial) {
        ImportMenu menu = new ImportMenu(context);
        context.open(menu);
        menu.askForFile(initial);
    }

    @Override
    protected String title() {
        return text("import.title");
    }

    @Override
    protected List<String> paragraphs() {
        if (importing.isWaiting() || reports.isEmpty()) {
            return List.of(text(importing.isWaiting() ? "import.working" : "import.about"));
        }
        List<String> lines = new ArrayList<>();
        for (ImportedFiles.Report report : reports) {
            long known =
                    report.stored().stream().filter(round -> !round.isNew()).count();
            lines.add(
                    report.failure().isPresent()
                            ? text(
                                    "import.failed",
                                    name(report),
                                    SafeText.printable(report.failure().get()))
                            : text(
                                    "import.done",
                                    name(report),
                                    report.stored().size() - known,
                                    known,
                                    report.leftOut().size()));
        }
        return lines;
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (ImportedFiles.Report report : reports) {
            if (reports.size() > 1 && report.failure().isEmpty()) {
                items.add(Item.heading(name(report)));
            }
            report.stored().forEach(stored -> items.add(watching(stored.round())));
            report.leftOut()
                    .forEach(round -> items.add(Item.action(
                                    List.of(text("import.round", round.number()), text("import.left-out")), () -> {})
                            .as(Row.Kind.WARNING)
                            .withHelp(round.cause())));
        }
        items.add(Item.action(text("import.file"), () -> askForFile("")));
        return items;
    }

    @Override
    protected void advance() {
        importing.take().ifPresent(done -> {
            reports = done;
            select(0);
        });
    }

    /** A terminal pastes the name of a file that is dropped on it. */
    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Paste paste) {
            askForFile(paste.text());
        } else {
            super.handle(gesture);
        }
    }

    private Item watching(TetrioImport.Round round) {
        return Item.action(
                List.of(
                        text("import.round", round.number()),
                        String.join(" : ", round.players()),
                        Numbers.seconds(round.replay().summary().time())),
                () -> context.open(new ReplayScreen(context, round.replay())));
    }

    private void askForFile(String initial) {
        context.open(new TextField(context, "import.file", initial, typed -> start(List.of(existingFile(typed)))));
    }

    private void start(List<Path> files) {
        reports = List.of();
        importing.start(context.store.replays().importFiles(files));
    }

    /** Reads a file's name as it is typed, copied from a file manager, or pasted by a terminal with a shell's quoting. */
    private Path existingFile(String typed) {
        String name = typed.strip().replaceFirst("^(['\"])(.*)\\1$", "$2");
        Path file = name.startsWith("file:/")
                ? Path.of(URI.create(name.replace(" ", "%20")))
                : name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        Path unescaped = Path.of(file.toString().replaceAll("\\\\([ ()'&])", "$1"));
        if (Files.isRegularFile(file) || Files.isRegularFile(unescaped)) {
            return Files.isRegularFile(file) ? file : unescaped;
        }
        throw new IllegalArgumentException(text("import.no-file"));
    }

    private static String name(ImportedFiles.Report report) {
        return SafeText.printable(TextFiles.name(report.file()));
    }
}
